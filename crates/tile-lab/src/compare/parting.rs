//! Where and why a route breaks, and the words for it.

use std::fmt;

use core_sim::Tick;
use tile_core::{ActorKind, Cell, Death, Direction, Ruleset, Tile};

use super::other;

/// Where a route can be followed no further. It prints as a sentence with the mishap and its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parting {
    /// The rules under which it breaks.
    pub ruleset: Ruleset,
    /// The move, counted from 1, that fails or that Chip made last. 0 is before his first.
    pub number: usize,
    /// How many moves the route has.
    pub moves: usize,
    /// Where Chip is.
    pub cell: Cell,
    /// The tick of that move under the route's own rules.
    pub own_tick: Tick,
    /// The tick of the mishap under the other rules.
    pub tick: Tick,
    /// What goes wrong.
    pub mishap: Mishap,
    /// The earlier difference between the runs that leads to it, if one is found.
    pub cause: Option<Cause>,
}

/// What ends a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Mishap {
    /// Chip dies, perhaps by a `killer`.
    Dies { death: Death, killer: Option<ActorKind> },
    /// An `obstacle` keeps him from going in `direction`.
    Barred { direction: Direction, obstacle: Obstacle },
    /// The `ground` gives him no chance to step off it in `direction`.
    Swept { direction: Direction, ground: Tile },
    /// He comes here `instead_of` to the cell of the next move, or to the exit.
    Strays { instead_of: Option<Cell> },
}

/// What bars a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The tile that Chip stands on.
    Underfoot(Tile),
    /// The tile ahead.
    Ground(Tile),
    /// A block that will not move.
    Block {
        /// What is behind it, unless that is the edge of the map.
        against: Option<Tile>,
    },
    /// A splash or a blast (L6.4).
    Splash,
}

/// What makes a move late.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Delay {
    /// A slide or a teleport, which the MS rules let Chip leave sooner (M10.5).
    Slide,
    /// Waiting for the way to clear, as of a splash.
    Barred,
    /// The rhythm in which the rules take moves.
    Pace,
}

/// How the two runs first differ in what leads to a mishap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Cause {
    /// Chip is `ticks` late, and has been behind since the move of this `number`, from `cell`.
    Late { number: usize, cell: Cell, delay: Delay, ticks: u64 },
    /// Monsters set off a move sooner under the Lynx rules.
    HeadStart,
    /// Chip and the monster keep time, but only one ruleset lets them pass so close.
    CloseShave,
    /// The monster takes another way from `cell`, or outlives the one on the route, which `dies`
    /// there. They may differ `over` a tile that only the MS rules let it enter.
    OtherWay { kind: ActorKind, cell: Cell, dies: bool, over: Option<Tile> },
    /// The monster takes the same way, but is `ticks` late, or early if that is negative, and has
    /// been since `cell`.
    OutOfStep { kind: ActorKind, cell: Cell, ticks: i64 },
    /// The monster that starts at `cell` is not in the monster list.
    Unlisted { kind: ActorKind, cell: Cell },
    /// A clone comes out at `cell` that is never made on the route.
    ExtraClone { kind: ActorKind, cell: Cell },
    /// The clones that come out at `cell` do so at other times.
    CloneTiming { kind: ActorKind, cell: Cell },
    /// On the route, a monster has set off the bomb at `cell` by now.
    Unexploded { kind: ActorKind, cell: Cell },
    /// From `cell` on, Chip lacks an `item` that he has on the route.
    Missing { item: Tile, cell: Cell },
    /// The route pushes the block at `cell` in passing (L8.4, M5.5).
    Slap { cell: Cell },
    /// A splash or a blast at `cell` stops a slide (L6.4).
    Splash { cell: Cell },
    /// The toggle wall at `cell` is out of step.
    Toggled { cell: Cell },
    /// `cell` holds `is`, where the route finds `was`.
    Changed { cell: Cell, was: Tile, is: Tile },
    /// The `ground` at `cell` begins a ride that goes another way.
    Carried { cell: Cell, ground: Tile },
}

impl Mishap {
    /// A name for its kind, which scripts can rely on.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Dies { .. } => "dies",
            Self::Barred { .. } => "barred",
            Self::Swept { .. } => "swept",
            Self::Strays { .. } => "strays",
        }
    }
}

impl Cause {
    /// Where the runs part, if that is in one place.
    pub const fn cell(&self) -> Option<Cell> {
        match *self {
            Self::HeadStart | Self::CloseShave => None,
            Self::Late { cell, .. }
            | Self::OtherWay { cell, .. }
            | Self::OutOfStep { cell, .. }
            | Self::Unlisted { cell, .. }
            | Self::ExtraClone { cell, .. }
            | Self::CloneTiming { cell, .. }
            | Self::Unexploded { cell, .. }
            | Self::Missing { cell, .. }
            | Self::Slap { cell }
            | Self::Splash { cell }
            | Self::Toggled { cell }
            | Self::Changed { cell, .. }
            | Self::Carried { cell, .. } => Some(cell),
        }
    }

    /// A name for its kind, which scripts can rely on.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Late { .. } => "late",
            Self::HeadStart => "head-start",
            Self::CloseShave => "close-shave",
            Self::OtherWay { .. } => "other-way",
            Self::OutOfStep { .. } => "out-of-step",
            Self::Unlisted { .. } => "unlisted-monster",
            Self::ExtraClone { .. } => "extra-clone",
            Self::CloneTiming { .. } => "clone-timing",
            Self::Unexploded { .. } => "unexploded",
            Self::Missing { .. } => "missing-item",
            Self::Slap { .. } => "block-slap",
            Self::Splash { .. } => "splash",
            Self::Toggled { .. } => "toggled",
            Self::Changed { .. } => "changed",
            Self::Carried { .. } => "carried",
        }
    }

    /// `rules` are those under which the route breaks.
    fn words(self, rules: Ruleset) -> String {
        let own = other(rules);
        match self {
            Self::Late { number, cell, delay, ticks } => {
                let why = match (delay, rules) {
                    (Delay::Slide, Ruleset::Lynx) => "Lynx gives no boost after a slide",
                    (Delay::Slide, Ruleset::Ms) => "a slide takes longer",
                    (Delay::Barred, _) => "he had to wait for the way to clear",
                    (Delay::Pace, _) => "the route steps sooner than these rules allow",
                };
                let ticks = counted(ticks);
                format!("he is {ticks} late, and fell behind on move {number} at {cell}: {why}")
            }
            Self::HeadStart => "monsters set off a move sooner under Lynx".into(),
            Self::CloseShave => format!("both are on time, but only {own} lets them pass so close"),
            Self::OtherWay { kind, cell, dies, over } => {
                let what = if dies {
                    format!("under {own} the {kind} dies after {cell}")
                } else {
                    format!("the {kind} takes another way from {cell}")
                };
                match (over, kind) {
                    (Some(tile), _) => format!("{what}: only MS lets it onto the {tile}"),
                    (_, ActorKind::Blob | ActorKind::Walker) => {
                        format!("{what}: the rulesets draw its turns differently")
                    }
                    _ => what,
                }
            }
            Self::OutOfStep { kind, cell, ticks } => {
                let way = if ticks < 0 { "early" } else { "late" };
                let ticks = counted(ticks.unsigned_abs());
                format!("the {kind} is {ticks} {way}, and has been out of step since {cell}")
            }
            Self::Unlisted { kind, cell } => {
                format!("the {kind} at {cell} is not in the monster list, so only Lynx moves it")
            }
            Self::ExtraClone { kind, cell } => {
                format!("the {kind} is a clone that comes out at {cell} only under {rules}")
            }
            Self::CloneTiming { kind, cell } => {
                format!("the {kind} clones at {cell} come out at other times")
            }
            Self::Unexploded { kind, .. } => format!("under {own} a {kind} has set it off by then"),
            Self::Missing { item: Tile::BLUE_KEY, cell } if rules == Ruleset::Lynx => {
                format!(
                    "he found no blue key at {cell}: under Lynx, what passes over one erases it"
                )
            }
            Self::Missing { item, cell } => format!("he has lacked the {item} since {cell}"),
            Self::Slap { cell } => {
                format!(
                    "the route slaps the block at {cell} in passing, but under {rules} it stays"
                )
            }
            Self::Splash { cell } => {
                format!("a splash or a blast at {cell} stops his slide, as only happens under Lynx")
            }
            Self::Toggled { cell } => format!("the toggle wall at {cell} is out of step"),
            Self::Changed { cell, was, is } => {
                format!("{cell} has {is}, where under {own} it has {was}")
            }
            Self::Carried { cell, ground: Tile::FORCE_RANDOM } => {
                format!(
                    "the random force floor at {cell} points by chance under MS, in turn under Lynx"
                )
            }
            Self::Carried { cell, ground: Tile::TRAP } if rules == Ruleset::Lynx => {
                format!("under Lynx the trap at {cell} throws him out straight ahead")
            }
            Self::Carried { cell, ground } => {
                format!("his ride from the {ground} at {cell} goes another way")
            }
        }
    }
}

fn counted(ticks: u64) -> String {
    format!("{ticks} tick{}", if ticks == 1 { "" } else { "s" })
}

impl fmt::Display for Parting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {} of {}, at {}: Chip ", self.number, self.moves, self.cell)?;
        match self.mishap {
            Mishap::Dies { killer: Some(killer), .. } => write!(f, "was hit by the {killer}"),
            Mishap::Dies { death, .. } => write!(f, "{death}"),
            Mishap::Barred { direction, obstacle } => match obstacle {
                Obstacle::Underfoot(Tile::TRAP) => {
                    write!(f, "cannot leave the trap, whose button is not pressed in time")
                }
                Obstacle::Underfoot(tile) if self.ruleset == Ruleset::Lynx => {
                    write!(f, "cannot leave the {tile} going {direction}, which only MS allows")
                }
                Obstacle::Underfoot(tile) => write!(f, "cannot leave the {tile} going {direction}"),
                Obstacle::Ground(tile) => write!(f, "cannot go {direction} into the {tile}"),
                Obstacle::Splash => write!(f, "cannot go {direction} into a splash or a blast"),
                Obstacle::Block { against } => {
                    let against = against.map_or("edge".into(), |tile| tile.to_string());
                    write!(f, "cannot push the block {direction} onto the {against}")
                }
            },
            Mishap::Swept { direction, ground } => {
                write!(f, "gets no chance to step {direction} off the {ground}")
            }
            Mishap::Strays { instead_of: Some(cell) } => write!(f, "never comes to {cell}"),
            Mishap::Strays { instead_of: None } => write!(f, "never comes to the exit"),
        }?;
        self.cause.map_or(Ok(()), |cause| write!(f, "; {}", cause.words(self.ruleset)))
    }
}
