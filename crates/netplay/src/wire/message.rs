//! The messages. A variant's place in its list is its number on the wire.

use chickens_sim::{Command, Input, Player, Players};
use core_sim::Tick;
use serde::{Deserialize, Serialize};

use crate::{
    Check, Departure, Name, Notice, Refusal, Team,
    lobby::{Roster, Terms},
    secret::{Answer, Challenge, Key},
};

/// What a guest sends. Nothing in it says whose it is: the connection does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ToHost {
    /// Answers the challenge with whichever secrets the guest has.
    Join {
        name: Name,
        code: Option<Answer>,
        token: Option<Answer>,
    },
    Pong,
    Request(Request),
    /// All the seat's commands from its last promise up to the tick `until`.
    Promise {
        until: Tick,
        commands: Vec<(Tick, Command)>,
    },
    Check(Check),
    Leave,
}

/// What anybody may ask for their own seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Request {
    Rename(Name),
    Move(Player),
    Team(Option<Team>),
    Ready(Terms, bool),
}

/// What the host sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ToGuest {
    Challenge(Challenge),
    Refused(Refusal),
    /// The guest is in, and this token gets it back in.
    Welcome(Key),
    Ping,
    /// Part of a [`Parcel`](super::Parcel).
    Piece {
        bytes: Vec<u8>,
        is_last: bool,
    },
    /// The seats, and which is the guest's.
    Roster(Roster, Player),
    /// Everybody's commands from the last seal up to the tick `until`.
    Sealed {
        until: Tick,
        inputs: Vec<(Tick, Input)>,
    },
    /// The input delay from now on, in ticks.
    Delay(u8),
    /// Whom the host's game is frozen for.
    Waiting(Players),
    /// The host's game has finished, on coming to this tick.
    LastTick(Tick),
    /// Everybody's has, with the same digest.
    Finished,
    Mismatch(Difference),
    /// No match is on.
    Lobby,
    Notice(Notice),
    Dropped(Departure),
    Leave,
}

/// Two checks that should have been the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Difference {
    pub(crate) host: (Player, Check),
    pub(crate) guest: (Player, Check),
}
