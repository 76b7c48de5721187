use serde::{Deserialize, Serialize};

use crate::{Cell, Direction, Directions, OutOfRange};

/// What one tick does to the game's single pending command (M5.2, L8.1).
///
/// A command stays pending until the rules take it, which may be some ticks later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Input {
    /// Leaves it as it is, as a solution does between its moves.
    #[default]
    Keep,
    /// Withdraws it, as letting go of the keys does.
    Clear,
    /// Replaces it.
    Give(Command),
}

impl<C: Into<Command>> From<C> for Input {
    fn from(command: C) -> Self {
        Self::Give(command.into())
    }
}

/// What the player asks Chip to do (M5.1). The Lynx rules take a click as no command at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Command {
    /// Go one way, or diagonally. No direction is no command.
    Go(Directions),
    /// Walk to this cell.
    Click(Cell),
    /// Walk to the cell so far from where he is when he takes the command.
    ClickRelative(Offset),
}

impl From<Direction> for Command {
    fn from(direction: Direction) -> Self {
        Self::Go(direction.into())
    }
}

impl From<Directions> for Command {
    fn from(directions: Directions) -> Self {
        Self::Go(directions)
    }
}

/// How far a clicked cell is from Chip's: up to [`REACH`](Self::REACH) cells on each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(i8, i8)")]
pub struct Offset(i8, i8);

impl Offset {
    /// The farthest that a solution file can record (F4.5).
    pub const REACH: i8 = 9;
    /// Chip's own cell.
    pub const ZERO: Self = Self(0, 0);

    /// So many cells east and south, if that is within reach.
    pub const fn new(dx: i8, dy: i8) -> Option<Self> {
        let reach = Self::REACH.unsigned_abs();
        if dx.unsigned_abs() <= reach && dy.unsigned_abs() <= reach {
            Some(Self(dx, dy))
        } else {
            None
        }
    }

    /// The way from one cell to another, if it is within reach.
    pub const fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::new(
            to.x().cast_signed() - from.x().cast_signed(),
            to.y().cast_signed() - from.y().cast_signed(),
        )
    }

    /// Cells to the east.
    pub const fn dx(self) -> i8 {
        self.0
    }

    /// Cells to the south.
    pub const fn dy(self) -> i8 {
        self.1
    }
}

impl TryFrom<(i8, i8)> for Offset {
    type Error = OutOfRange;

    fn try_from((dx, dy): (i8, i8)) -> Result<Self, OutOfRange> {
        Self::new(dx, dy).ok_or(OutOfRange("offset for a click"))
    }
}
