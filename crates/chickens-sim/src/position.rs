//! Places and areas, in blocks.

use core::{cmp::Ordering, fmt, ops::Range};

use serde::{Deserialize, Serialize};

use crate::Direction;

/// Where a block is, counted from 0 at the top left. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pos {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Pos {
    /// The block in column `x` of row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// The block that `exit` leads to, unless that is above or left of the level (C2.1).
    pub fn neighbour(self, exit: Direction) -> Option<Self> {
        let (x, y) = exit.offset();
        Some(Self::new(self.x.checked_add_signed(x)?, self.y.checked_add_signed(y)?))
    }
}

impl Ord for Pos {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Pos {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// As in `3,4`.
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A level's width and height, each from 1 to 1024 (C2.6).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(u16, u16)")]
pub struct Size(u16, u16);

impl Size {
    /// The most blocks along a side.
    pub const MAX_SIDE: u16 = 1024;
    /// One screen: 20 x 13.
    pub const SCREEN: Self = Self(20, 13);

    /// The size with these sides, if a level may have it.
    pub const fn new(width: u16, height: u16) -> Option<Self> {
        if matches!((width, height), (1..=Self::MAX_SIDE, 1..=Self::MAX_SIDE)) {
            Some(Self(width, height))
        } else {
            None
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u16 {
        self.0
    }

    /// The number of rows.
    pub const fn height(self) -> u16 {
        self.1
    }

    /// The number of blocks.
    pub const fn area(self) -> u32 {
        self.0 as u32 * self.1 as u32
    }

    /// Whether a level of this size has a block at `pos`.
    pub const fn contains(self, pos: Pos) -> bool {
        pos.x < self.0 && pos.y < self.1
    }

    pub(crate) const fn turned(self) -> Self {
        Self(self.1, self.0)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::SCREEN
    }
}

impl TryFrom<(u16, u16)> for Size {
    type Error = &'static str;

    fn try_from((width, height): (u16, u16)) -> Result<Self, Self::Error> {
        Self::new(width, height).ok_or("a level's sides are from 1 to 1024 blocks")
    }
}

/// As in `20x13`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1)
    }
}

/// A rectangle of blocks. It may reach past a level's edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The top left block.
    pub origin: Pos,
    /// The number of columns.
    pub width: u16,
    /// The number of rows.
    pub height: u16,
}

impl Rect {
    /// The whole of any level.
    pub const ALL: Self = Self::new(Pos::new(0, 0), Size::MAX_SIDE, Size::MAX_SIDE);

    /// The rectangle whose top left block is `origin`.
    pub const fn new(origin: Pos, width: u16, height: u16) -> Self {
        Self { origin, width, height }
    }

    /// Whether `pos` is inside.
    pub fn contains(self, pos: Pos) -> bool {
        self.columns().contains(&pos.x) && self.rows(Size::MAX_SIDE).contains(&pos.y)
    }

    pub(crate) const fn columns(self) -> Range<u16> {
        self.origin.x..self.origin.x.saturating_add(self.width)
    }

    /// The rows that a level `height` blocks high has in the rectangle.
    pub(crate) fn rows(self, height: u16) -> Range<u16> {
        self.origin.y..self.origin.y.saturating_add(self.height).min(height)
    }
}
