//! The sandbox's ladder of speeds.

use core::fmt;

use chickens_sim::TICKS_PER_SECOND;

/// The ticks a second on each rung. The last is only there to keep an empty level's clock in bounds.
const RUNGS: [u32; 10] = [6, 15, 60, 240, 960, 3840, 15_000, 60_000, 600_000, 600_000_000];

/// How fast a sandbox runs: from a tenth of the usual speed, to as fast as the machine goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pace(usize);

impl Pace {
    /// The speed of an ordinary game.
    pub const NORMAL: Self = Self(2);
    /// As fast as the machine goes.
    pub const FLAT_OUT: Self = Self(RUNGS.len() - 1);

    /// Every pace, the slowest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..RUNGS.len()).map(Self)
    }

    /// The next rung up, or the top.
    pub fn faster(self) -> Self {
        Self(self.0 + 1).min(Self::FLAT_OUT)
    }

    /// The next rung down, or the bottom.
    pub const fn slower(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// The most ticks that it plays in a second.
    pub const fn ticks_per_second(self) -> u32 {
        RUNGS[self.0]
    }
}

impl Default for Pace {
    fn default() -> Self {
        Self::NORMAL
    }
}

/// As in `1/4 ×`, `16 ×` or `flat out`.
impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ticks_per_second() {
            _ if *self == Self::FLAT_OUT => f.write_str("flat out"),
            slow @ ..TICKS_PER_SECOND => write!(f, "1/{} ×", TICKS_PER_SECOND / slow),
            fast => write!(f, "{} ×", fast / TICKS_PER_SECOND),
        }
    }
}
