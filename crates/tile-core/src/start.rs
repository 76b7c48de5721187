use core::{fmt, time::Duration};

use core_sim::Seed;
use serde::{Deserialize, Serialize};

use crate::{Direction, OutOfRange};

/// Which game's rules a level is played by.
///
/// These are the two that level and solution files can name, so there will be no third. A variation
/// on one, such as pedantic Lynx, is a field of [`Start`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Ruleset {
    /// Those of Microsoft's game for Windows.
    Ms,
    /// Those of the original, for the Atari Lynx.
    Lynx,
}

impl Ruleset {
    /// Both rulesets.
    pub const ALL: [Self; 2] = [Self::Ms, Self::Lynx];

    /// How long a tick lasts in real time: an MS second lasts 1.1 real ones (M4.1, L1.2).
    pub const fn tick_duration(self) -> Duration {
        Duration::from_millis(match self {
            Self::Ms => 55,
            Self::Lynx => 50,
        })
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ms => "MS",
            Self::Lynx => "Lynx",
        })
    }
}

/// All that is settled before a game's first tick, besides the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Start {
    /// Where the random generator starts. Only its low 31 bits count (M15.1, L4.4).
    pub seed: Seed,
    /// When teeth move, and under the MS rules blobs too.
    pub stepping: Stepping,
    /// Lynx only: the random force floors' direction *before* the first draw turns it right (L4.2).
    pub random_floor: Direction,
    /// Lynx only: whether to play in pedantic mode (L15).
    pub pedantic: bool,
}

impl Start {
    /// The same start with another seed.
    pub const fn with_seed(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    /// The same start with another stepping.
    pub const fn with_stepping(self, stepping: Stepping) -> Self {
        Self { stepping, ..self }
    }

    /// The same start with another [direction for random force floors](Self::random_floor).
    pub const fn with_random_floor(self, random_floor: Direction) -> Self {
        Self { random_floor, ..self }
    }

    /// The same start, in pedantic mode or out of it.
    pub const fn with_pedantic(self, pedantic: bool) -> Self {
        Self { pedantic, ..self }
    }
}

/// Seed 0, even step, the first random force floor pushing east, and not pedantic.
impl Default for Start {
    fn default() -> Self {
        Self {
            seed: Seed::default(),
            stepping: Stepping::EVEN,
            random_floor: Direction::North,
            pedantic: false,
        }
    }
}

/// The phase, from 0 to 7, of the monsters that move at half speed (M4.4, L4.1).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "u8", into = "u8")]
pub struct Stepping(u8);

impl Stepping {
    /// Even step: 0.
    pub const EVEN: Self = Self(0);
    /// Odd step: 4.
    pub const ODD: Self = Self(4);
    /// All eight, in order.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The phase as a number.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0
    }

    /// What Tile World calls it under these rules, such as `odd +2` (L4.1).
    pub const fn name(self, ruleset: Ruleset) -> &'static str {
        const NAMES: [&str; 8] =
            ["even", "even +1", "even +2", "even +3", "odd", "odd +1", "odd +2", "odd +3"];
        NAMES[match ruleset {
            Ruleset::Ms => self.0 & Self::ODD.0,
            Ruleset::Lynx => self.0,
        } as usize]
    }

    /// Whether it is 4 or more, which is all that the MS rules ask.
    #[inline]
    pub const fn is_odd(self) -> bool {
        self.0 >= Self::ODD.0
    }
}

impl From<Stepping> for u8 {
    fn from(stepping: Stepping) -> Self {
        stepping.0
    }
}

impl TryFrom<u8> for Stepping {
    type Error = OutOfRange;

    fn try_from(phase: u8) -> Result<Self, OutOfRange> {
        Self::ALL.get(usize::from(phase)).copied().ok_or(OutOfRange("stepping"))
    }
}
