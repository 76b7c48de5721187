//! Why an edit is not made.

use chickens_sim::{Direction, LayerError, Size};

use crate::Kind;

/// Why an edit was not made, in words for the author. A refused edit changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The place is not in the level.
    #[error("That is outside the level.")]
    Outside,
    /// However the block is turned, one of its pipes would lead off the level.
    #[error("There is no room for that here: a pipe would lead off the edge of the level.")]
    OffTheEdge,
    /// Every exit of the block is in use.
    #[error("{}: it has no exit to spare for another pipe.", .0.name())]
    NoSpareExit(Kind),
    /// Only pipes can share a block (C2.3).
    #[error("{}: it stands alone. Only pipes can share a block.", .0.name())]
    StandsAlone(Kind),
    /// Two layers would use this exit (C2.3).
    #[error("Another layer already uses the {} exit.", .0.name().to_uppercase())]
    SharedExit(Direction),
    /// A pipe with something in it would not be the top layer (C2.3).
    #[error("A pipe with something in it stays on top, where it can be seen.")]
    BuriedItem,
    /// There is no such block or layer.
    #[error("There is nothing there.")]
    Empty,
    /// The command needs a selection.
    #[error("Select some blocks first.")]
    NoSelection,
    /// A clip of this size is wider or higher than the level.
    #[error("That is {0}, which does not fit in this level.")]
    DoesNotFit(Size),
    /// Scatter has found nowhere to put its block.
    #[error("There is no room left to scatter that in.")]
    NoRoom,
    /// A group keeps at least one level.
    #[error("A group needs at least one level.")]
    LastLevel,
    /// A group has at most so many levels.
    #[error("A group holds at most {0} levels.")]
    TooManyLevels(usize),
    /// A level is for 1 to 8 players.
    #[error("A level is for 1 to 8 players.")]
    PlayerCount,
    /// The block names a player whom the level does not have.
    #[error("That block belongs to a player whom this level does not have.")]
    AbsentPlayer,
    /// Blocks belong to players who would be gone.
    #[error(
        "The number of players cannot go down to {players}: the flashing blocks of level {} \
         belong to the others.",
        level + 1
    )]
    PlayersInUse {
        /// The number that was asked for.
        players: u8,
        /// The index of a level that has such blocks.
        level: usize,
    },
}

impl From<LayerError> for Refusal {
    fn from(error: LayerError) -> Self {
        match error {
            LayerError::SharedExit(exit) => Self::SharedExit(exit),
            LayerError::BuriedItem => Self::BuriedItem,
            _ => Self::Empty,
        }
    }
}
