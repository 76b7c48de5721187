use core::{fmt, ops::Add};

use serde::{Deserialize, Serialize};

/// A moment in a game, counted in ticks from its start. The first tick is 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Tick(u64);

impl Tick {
    /// The first tick of a game.
    pub const ZERO: Self = Self(0);

    /// The tick with this number.
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// This tick's number.
    pub const fn get(self) -> u64 {
        self.0
    }

    /// The tick after this one.
    pub const fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The tick so many before this one, or the first.
    pub const fn earlier_by(self, ticks: u64) -> Self {
        Self(self.0.saturating_sub(ticks))
    }

    /// How many ticks have passed since `earlier`; 0 if that is in fact later.
    pub const fn since(self, earlier: Self) -> u64 {
        self.0.saturating_sub(earlier.0)
    }
}

/// Saturates, so that no stored time can make an engine overflow.
impl Add<u64> for Tick {
    type Output = Self;

    fn add(self, ticks: u64) -> Self {
        Self(self.0.saturating_add(ticks))
    }
}

impl fmt::Display for Tick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
