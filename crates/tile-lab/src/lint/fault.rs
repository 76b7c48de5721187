//! The faults, and the words for them.

use std::fmt;

use tile_core::{ActorKind, Cell, Coordinates, Tile};

/// How much a fault matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Pedantic mode refuses the level, or plays it differently.
    Pedantic,
    /// The level can be played, but not alike under both rulesets, or not as it seems to be meant.
    Warning,
    /// The Lynx rules refuse the level.
    Error,
}

/// Something that is invalid or plays differently. It prints as a sentence for the designer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Fault {
    /// `lower` is an actor, or lies under terrain (L3.3).
    Buried { upper: Tile, lower: Tile },
    /// The upper layer has no Chip (L3.3).
    NoChip,
    /// Chip is here as well as at `first` (L3.3).
    SecondChip { first: Cell },
    /// A teleport or a toggle wall starts under Chip or a block (M3.2).
    Inert(Tile),
    /// Chip or a block starts on ice or a force floor (M3.3, L7.2).
    StartsSliding { kind: ActorKind, ground: Tile },
    /// A clone machine holds a block with no facing (M14.1).
    PlainBlockOnMachine,
    /// A clone block is on no clone machine (M6.4).
    LooseCloneBlock,
    /// A swimming Chip (M3.4, L1.5).
    Swimmer,
    /// The monster list leaves this monster out (M3.3).
    Unlisted(ActorKind),
    /// The monster list names this monster more than once (M3.3).
    ListedTwice(ActorKind),
    /// The monster list names a place that has no monster (M3.3).
    ListedNobody(Coordinates),
    /// The monster list has this many entries, which is more than a DAT file holds.
    LongMonsterList(usize),
    /// A wire that should join a `button` to its device has an end at `at` that is not `wanted`.
    BrokenWire { button: Coordinates, target: Coordinates, at: Coordinates, wanted: Tile },
    /// The button has an earlier wire than this one to `target` (M13.2, M14.1, L3.6).
    SecondWire { target: Coordinates },
    /// This button has no wire.
    Unwired(Tile),
    /// The button works `wired`, but `next` in pedantic mode (L15.1).
    WiredOutOfOrder { button: Tile, wired: Option<Cell>, next: Cell },
    /// A thin wall north or west (L3.3).
    ThinWall(Tile),
    /// A tile that plays as a wall, and that pedantic mode refuses (L3.1).
    OddTile(Tile),
    /// What an actor starts on has an effect in pedantic mode alone (L3.7, L15.3, L15.4).
    StartsOn { kind: ActorKind, ground: Tile },
    /// The level starts with this many actors, which leaves pedantic mode no slot (L12.4).
    TooManyCreatures(usize),
}

impl Fault {
    /// How much it matters.
    pub const fn severity(&self) -> Severity {
        match self {
            Self::Buried { .. } | Self::NoChip | Self::SecondChip { .. } => Severity::Error,
            Self::WiredOutOfOrder { .. }
            | Self::ThinWall(_)
            | Self::OddTile(_)
            | Self::StartsOn { .. }
            | Self::TooManyCreatures(_) => Severity::Pedantic,
            _ => Severity::Warning,
        }
    }

    /// A name for its kind, which scripts can rely on.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Buried { .. } => "buried-tile",
            Self::NoChip => "no-chip",
            Self::SecondChip { .. } => "second-chip",
            Self::Inert(_) => "inert-tile",
            Self::StartsSliding { .. } => "starts-sliding",
            Self::PlainBlockOnMachine => "plain-block-on-machine",
            Self::LooseCloneBlock => "loose-clone-block",
            Self::Swimmer => "swimmer",
            Self::Unlisted(_) => "unlisted-monster",
            Self::ListedTwice(_) => "listed-twice",
            Self::ListedNobody(_) => "listed-nobody",
            Self::LongMonsterList(_) => "long-monster-list",
            Self::BrokenWire { .. } => "broken-wire",
            Self::SecondWire { .. } => "second-wire",
            Self::Unwired(_) => "unwired-button",
            Self::WiredOutOfOrder { .. } => "wiring-order",
            Self::ThinWall(_) => "thin-wall",
            Self::OddTile(_) => "odd-tile",
            Self::StartsOn { .. } => "starts-on",
            Self::TooManyCreatures(_) => "too-many-creatures",
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match *self {
            Self::Buried { upper, lower } => {
                format!("{lower} is buried under {upper}, so Lynx refuses the level")
            }
            Self::NoChip => "there is no Chip, so Lynx refuses the level".into(),
            Self::SecondChip { first } => {
                format!("there is another Chip at {first}, so Lynx refuses the level")
            }
            Self::Inert(tile) => format!("the {tile} starts covered, so it never works under MS"),
            Self::StartsSliding { kind, ground } => {
                format!("{} starts on {ground}, and slides off only under Lynx", the(kind))
            }
            Self::PlainBlockOnMachine => {
                "the clone machine holds a plain block, which only Lynx clones".into()
            }
            Self::LooseCloneBlock => {
                "the clone block is on no machine, and Chip can push it only under Lynx".into()
            }
            Self::Swimmer => "a swimming Chip is in the way under MS, and deadly under Lynx".into(),
            Self::Unlisted(kind) => {
                format!("the {kind} is missing from the monster list, so MS never moves it")
            }
            Self::ListedTwice(kind) => {
                format!("the {kind} is in the monster list again, so MS makes another of it")
            }
            Self::ListedNobody(at) => format!("the monster list names {at}, which has no monster"),
            Self::LongMonsterList(count) => {
                format!("too many creatures: {count} are listed, and a DAT file holds 127")
            }
            Self::BrokenWire { button, target, at, wanted } => {
                let why = at.cell().map_or("is off the map".into(), |_| format!("has no {wanted}"));
                format!("the wire from {button} to {target} is broken: {at} {why}")
            }
            Self::SecondWire { target } => {
                format!("a press follows only the button's first wire, not this one to {target}")
            }
            Self::Unwired(button) => format!("the {button} has no wire"),
            Self::WiredOutOfOrder { button, wired, next } => {
                let wired = wired.map_or("nothing".into(), |cell| cell.to_string());
                format!(
                    "the {button} works {wired}, but under pedantic Lynx {next}, which is next in \
                     reading order"
                )
            }
            Self::ThinWall(tile) | Self::OddTile(tile) => {
                format!("pedantic Lynx has no {tile}, and refuses the level")
            }
            Self::StartsOn { kind, ground } if ground.is_ice() => {
                let fate = if kind == ActorKind::Chip { "is stuck for good" } else { "stays put" };
                format!("{} starts on {ground}, and {fate} under pedantic Lynx", the(kind))
            }
            Self::StartsOn { kind, ground } => {
                format!("{} starts on {ground}, which takes effect under pedantic Lynx", the(kind))
            }
            Self::TooManyCreatures(count) => format!(
                "too many creatures: there are {count} with Chip and the blocks, and from 128 on \
                 clone machines run out under pedantic Lynx"
            ),
        };
        f.pad(&sentence)
    }
}

fn the(kind: ActorKind) -> String {
    if kind == ActorKind::Chip { kind.to_string() } else { format!("the {kind}") }
}
