//! One place in the list of actors (L2.1).

use tile_core::{ActorId, ActorKind, Cell, Direction, EffectKind};

/// The distance of a move that has just started, in eighths of a cell.
pub(crate) const WHOLE_CELL: u8 = 8;

/// A slot's number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SlotId(u16);

impl SlotId {
    /// Slot 0: Chip, or the effect that he has turned into (L1.6).
    pub(crate) const PLAYER: Self = Self(0);
    /// The most slots that the list can have (L12.4).
    pub(crate) const LIMIT: usize = 2048;

    /// `index` is at most [`LIMIT`](Self::LIMIT).
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the limit fits")]
    pub(crate) const fn new(index: usize) -> Self {
        debug_assert!(index <= Self::LIMIT);
        Self(index as u16)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a slot holds (L1.5), in one byte for the rule tables. Kinds that the rules treat alike are
/// next to each other, which makes them quick to tell from the rest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Tank,
    Ball,
    Glider,
    Fireball,
    Bug,
    Paramecium,
    Blob,
    Teeth,
    Walker,
    Swimmer,
    Block,
    Chip,
    Blast,
    Burst,
    Splash,
}

impl Kind {
    /// The length of a table that any kind fits.
    pub(crate) const TABLE_LEN: usize = 16;

    #[inline]
    pub(crate) const fn is_effect(self) -> bool {
        matches!(self, Self::Blast | Self::Burst | Self::Splash)
    }

    /// Whether it is a monster that picks its own moves (L7.3).
    #[inline]
    pub(crate) fn picks(self) -> bool {
        self < Self::Swimmer
    }

    #[inline]
    pub(crate) fn is_monster_or_block(self) -> bool {
        self < Self::Chip
    }

    /// The living actor that it is, or else the effect.
    #[inline]
    pub(crate) const fn alive(self) -> Result<ActorKind, EffectKind> {
        match self {
            Self::Blast => Err(EffectKind::Blast),
            Self::Burst => Err(EffectKind::Burst),
            Self::Splash => Err(EffectKind::Splash),
            Self::Tank => Ok(ActorKind::Tank),
            Self::Ball => Ok(ActorKind::Ball),
            Self::Glider => Ok(ActorKind::Glider),
            Self::Fireball => Ok(ActorKind::Fireball),
            Self::Bug => Ok(ActorKind::Bug),
            Self::Paramecium => Ok(ActorKind::Paramecium),
            Self::Blob => Ok(ActorKind::Blob),
            Self::Teeth => Ok(ActorKind::Teeth),
            Self::Walker => Ok(ActorKind::Walker),
            Self::Swimmer => Ok(ActorKind::Swimmer),
            Self::Block => Ok(ActorKind::Block),
            Self::Chip => Ok(ActorKind::Chip),
        }
    }
}

impl From<ActorKind> for Kind {
    fn from(kind: ActorKind) -> Self {
        match kind {
            ActorKind::Chip => Self::Chip,
            ActorKind::Block => Self::Block,
            ActorKind::Swimmer => Self::Swimmer,
            ActorKind::Bug => Self::Bug,
            ActorKind::Fireball => Self::Fireball,
            ActorKind::Ball => Self::Ball,
            ActorKind::Tank => Self::Tank,
            ActorKind::Glider => Self::Glider,
            ActorKind::Teeth => Self::Teeth,
            ActorKind::Walker => Self::Walker,
            ActorKind::Blob => Self::Blob,
            ActorKind::Paramecium => Self::Paramecium,
        }
    }
}

impl From<EffectKind> for Kind {
    fn from(kind: EffectKind) -> Self {
        match kind {
            EffectKind::Blast => Self::Blast,
            EffectKind::Burst => Self::Burst,
            EffectKind::Splash => Self::Splash,
        }
    }
}

/// A slot's three marks and its override right, all of which destruction takes away (L11.1).
#[derive(Clone, Copy)]
pub(crate) enum Mark {
    ReversalDue = 1,
    Shoved = 2,
    JustTeleported = 4,
    OverrideRight = 8,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Marks(u8);

impl Marks {
    pub(crate) const NONE: Self = Self(0);

    #[inline]
    pub(crate) const fn to_byte(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) const fn has(self, mark: Mark) -> bool {
        self.0 & mark as u8 != 0
    }

    #[inline]
    pub(crate) const fn set(&mut self, mark: Mark, held: bool) {
        self.0 = if held { self.0 | mark as u8 } else { self.0 & !(mark as u8) };
    }

    /// Removes a mark, and says whether it was there.
    #[inline]
    pub(crate) const fn take(&mut self, mark: Mark) -> bool {
        let held = self.has(mark);
        self.set(mark, false);
        held
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub(crate) id: ActorId,
    pub(crate) kind: Kind,
    /// Changed only by [`Slots::place`](crate::slots::Slots::place).
    pub(crate) cell: Cell,
    pub(crate) facing: Option<Direction>,
    /// While it coasts, what will be left when it wakes: see [`idling`](crate::idling).
    pub(crate) distance: u8,
    /// Above slot 0, changed only by [`Slots`](crate::slots::Slots).
    pub(crate) absent: bool,
    pub(crate) intent: Option<Direction>,
    pub(crate) drift: Option<Direction>,
    pub(crate) marks: Marks,
    /// Stops at 0, where the rulebook's goes on below.
    pub(crate) effect_counter: u8,
    /// The link by which [`Chains`](crate::chains::Chains) lists the slots of one cell.
    pub(crate) next_in_cell: SlotId,
}

impl Slot {
    /// An actor as it is at start-up (L3.5).
    pub(crate) const fn new(
        id: ActorId,
        kind: Kind,
        cell: Cell,
        facing: Option<Direction>,
    ) -> Self {
        Self {
            id,
            kind,
            cell,
            facing,
            distance: 0,
            absent: false,
            intent: None,
            drift: None,
            marks: Marks::NONE,
            effect_counter: 0,
            next_in_cell: SlotId::PLAYER,
        }
    }

    #[inline]
    pub(crate) const fn is_at_rest(&self) -> bool {
        self.distance == 0
    }

    /// Whether it is a monster or a block, at rest and without marks.
    #[inline(always)]
    pub(crate) fn is_ordinary(&self) -> bool {
        self.distance | self.marks.0 == 0 && self.kind.is_monster_or_block()
    }

    /// The way that it will launch in its turn: intent wins over drift.
    #[inline]
    pub(crate) fn heading(&self) -> Option<Direction> {
        self.intent.or(self.drift)
    }
}
