use std::fmt;

use chickens_sim::{Game, Level, Player};
use core_sim::Replay;
use serde::{Deserialize, Serialize};

use crate::{Departure, Ending, Name};

/// News of another player. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Notice {
    /// They have taken a seat.
    Joined(Name),
    /// They are gone, for this reason.
    Departed(Name, Departure),
    /// They are back in their seat.
    Rejoined(Name),
    /// The computer now plays their seat.
    Replaced(Name),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Joined(name) => write!(f, "{name} has joined."),
            Self::Departed(name, Departure::Left) => write!(f, "{name} has left."),
            Self::Departed(name, why) => write!(f, "{name} is out: {why}."),
            Self::Rejoined(name) => write!(f, "{name} is back."),
            Self::Replaced(name) => write!(f, "The computer plays for {name}."),
        }
    }
}

/// A match that has ended, however it did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The level as it was played, with the lobby's teams.
    pub level: Level,
    /// Every tick that was played here, from the first.
    pub replay: Replay<Game>,
    /// This player's seat.
    pub seat: Player,
    /// Why it ended.
    pub ending: Ending,
}
