use core::fmt;

use core_sim::Tick;
use tile_core::{ActorKind, Cell, Death, Ruleset, Tile};

/// Something that happens under one ruleset, and under the other later or not at all.
///
/// It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The ticks that have been played when it has just happened.
    pub tick: Tick,
    /// Where.
    pub cell: Cell,
    /// The rules under which it happens, or happens first.
    pub ruleset: Ruleset,
    /// By how many ticks it is first, if it happens under both.
    pub sooner: Option<u64>,
    pub(super) what: Happening,
}

impl Difference {
    /// Whether it is about Chip himself.
    pub(crate) const fn is_chips(&self) -> bool {
        self.what.is_chips()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Happening {
    Arrival(ActorKind),
    Change(Tile),
    Win,
    Death(Death),
}

impl Happening {
    pub(super) const fn is_chips(self) -> bool {
        matches!(self, Self::Arrival(ActorKind::Chip) | Self::Win | Self::Death(_))
    }

    /// Whether one difference in either would be enough to tell of.
    pub(super) fn is_akin(self, other: Self) -> bool {
        match (self, other) {
            (Self::Change(_), Self::Change(_)) => true,
            _ => self == other || (self.is_chips() && other.is_chips()),
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cell, ruleset, .. } = self;
        match self.what {
            Happening::Arrival(ActorKind::Chip) => write!(f, "Chip comes to {cell}"),
            Happening::Arrival(kind) => write!(f, "A {kind} comes to {cell}"),
            Happening::Change(tile) => write!(f, "The cell at {cell} turns to {tile}"),
            Happening::Win => write!(f, "Chip gets out at {cell}"),
            Happening::Death(death) => write!(f, "Chip {death} at {cell}"),
        }?;
        match self.sooner {
            Some(ticks) => write!(f, ", {ticks} ticks sooner under {ruleset}"),
            None => write!(f, ", only under {ruleset}"),
        }
    }
}
