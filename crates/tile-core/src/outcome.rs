use core::fmt;

use core_sim::Tick;
use serde::{Deserialize, Serialize};

/// How a game turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    /// Chip reached the exit.
    Won {
        /// The time that a solution file stores for this win (F4.6).
        time: Tick,
    },
    /// Chip died.
    Lost(Death),
}

/// What killed Chip (M16.2, L11.3).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Death {
    /// Water, without flippers.
    Drowned,
    /// Fire, without fire boots.
    Burned,
    /// A bomb.
    Bombed,
    /// A monster, a block, or pedantic Lynx's edge fault.
    Collided,
    /// The level's time limit, or the last tick that any game can have (M16.5, L14.5).
    OutOfTime,
}

/// Completes the sentence "Chip …".
impl fmt::Display for Death {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Drowned => "drowned",
            Self::Burned => "burned",
            Self::Bombed => "stepped on a bomb",
            Self::Collided => "was hit",
            Self::OutOfTime => "ran out of time",
        })
    }
}
