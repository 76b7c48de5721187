//! Why things end or are refused, in words fit for a player.

use serde::{Deserialize, Serialize};

use crate::Version;

/// Why a match, or this player's part in it, is over.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Ending {
    /// The game was played to its end, and has the outcome.
    #[error("The match is over.")]
    Finished,
    /// The host went back to the lobby in the middle of the match.
    #[error("The host stopped the match.")]
    Stopped,
    /// Two copies of the game differ. [`Peer::mismatch`](crate::Peer::mismatch) has the evidence.
    #[error("The players' games no longer agree, so the match was stopped.")]
    Mismatch,
    /// This player left.
    #[error("You left the game.")]
    Left,
    /// The host left.
    #[error("The host has left.")]
    HostLeft,
    /// The connection broke, and could not be made again.
    #[error("The connection to the host was lost.")]
    HostLost,
    /// No connection could be made, for this reason.
    #[error("The host could not be reached: {0}.")]
    Unreachable(String),
    /// Some other program answered.
    #[error("What answers at that address is not a game of Chickens.")]
    NotAHost,
    /// The host broke the protocol.
    #[error("The host sent something that makes no sense, so the connection was closed.")]
    GarbledHost,
    /// The host has this version, which is not [ours](Version::current).
    #[error(
        "The host has another version of the game ({0}; yours has {ours}). \
         You both need the same.",
        ours = Version::current()
    )]
    OtherVersion(Version),
    /// The host would not let this player in.
    #[error(transparent)]
    Refused(Refusal),
    /// The host put this player out.
    #[error("You are out of the game: {0}.")]
    Dropped(Departure),
}

/// Why a host does not let somebody in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The host has a join code, and none was given.
    #[error("This game needs a join code.")]
    NoCode,
    /// The code given is not the host's.
    #[error("That is not the join code.")]
    WrongCode,
    /// There have been too many wrong codes or entries from this address, or returns to this seat.
    #[error("There have been too many tries. Wait a minute, and try again.")]
    TooOften,
    /// No seat is open.
    #[error("Every seat is taken.")]
    Full,
    /// The match has begun, and no seat is open.
    #[error("The match has already begun.")]
    UnderWay,
    /// The game has grown too large to send.
    #[error("The match has grown too large to join.")]
    TooLarge,
}

/// Why a guest is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Departure {
    /// They chose to.
    #[error("the player left")]
    Left,
    /// Their connection closed.
    #[error("the connection broke")]
    Disconnected,
    /// They stopped answering.
    #[error("the connection went silent")]
    Silent,
    /// They froze the game too much.
    #[error("the connection or the computer is too slow")]
    TooSlow,
    /// They broke the protocol.
    #[error("the messages made no sense")]
    Garbled,
    /// They went over a limit on rates.
    #[error("there were too many messages")]
    Flooded,
    /// They gave a command for a block that is not theirs.
    #[error("a command was for another player's block")]
    Trespassed,
    /// The host opened their seat.
    #[error("the host took the seat back")]
    Removed,
    /// The host gave their seat to the computer.
    #[error("the host gave the seat to the computer")]
    Replaced,
    /// Their ticket was used on another connection.
    #[error("the player joined again from somewhere else")]
    Superseded,
}

/// Why something that a player asked for is not done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Denied {
    /// A guest asked for it.
    #[error("Only the host can do that.")]
    NotHost,
    /// It is for another [phase](crate::Phase).
    #[error("That cannot be done now.")]
    NotNow,
    /// The level lacks that seat, or it is the host's own.
    #[error("That cannot be done to this seat.")]
    WrongSeat,
    /// The level's goal sets nobody against anybody.
    #[error("There are no teams on this level.")]
    NoTeams,
    /// The level is for one player, or for fewer than have joined.
    #[error("This level has too few seats.")]
    TooFewSeats,
    /// The level is over the limit on what is sent.
    #[error("This level is too large to send.")]
    TooLarge,
    /// The command is for a block that is not this player's.
    #[error("That is not yours.")]
    NotYours,
    /// There have been too many commands in too short a time.
    #[error("Not so fast.")]
    TooFast,
}
