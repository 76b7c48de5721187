use core::fmt;

use serde::{Deserialize, Serialize};

use crate::{Direction, Directions, OutOfRange};

/// A cell of the 32 × 32 map. x grows eastward and y southward; cells sort in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Cell(u16);

impl Cell {
    /// The number of cells along each side of the map.
    pub const SIDE: u8 = 32;
    /// The number of cells on the map.
    pub const COUNT: usize = 1024;
    /// The top left cell.
    pub const FIRST: Self = Self(0);

    const STRIDE: u16 = Self::SIDE as u16;
    const LAST: Self = Self(Self::STRIDE * Self::STRIDE - 1);

    /// The cell at these coordinates, if they are on the map.
    #[inline]
    pub const fn new(x: u8, y: u8) -> Option<Self> {
        if x < Self::SIDE && y < Self::SIDE {
            Some(Self(x as u16 + y as u16 * Self::STRIDE))
        } else {
            None
        }
    }

    /// The cell with this [`index`](Self::index), if it is on the map.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the index is checked first")]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u16)) } else { None }
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..Self::STRIDE * Self::STRIDE).map(Self)
    }

    /// x + 32y, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every table its bounds check.
        self.0 as usize % Self::COUNT
    }

    /// The column, from 0.
    #[inline]
    pub const fn x(self) -> u8 {
        (self.0 % Self::STRIDE) as u8
    }

    /// The row, from 0.
    #[inline]
    pub const fn y(self) -> u8 {
        (self.0 / Self::STRIDE % Self::STRIDE) as u8
    }

    /// The adjacent cell, unless that is across the edge of the map.
    #[inline]
    pub const fn neighbour(self, direction: Direction) -> Option<Self> {
        let (dx, dy) = direction.delta();
        Self::new(self.x().wrapping_add_signed(dx), self.y().wrapping_add_signed(dy))
    }

    /// The directions in which it has a [`neighbour`](Self::neighbour).
    #[inline]
    pub const fn ways_on_map(self) -> Directions {
        static WAYS: [Directions; Cell::COUNT] = {
            let mut table = [Directions::NONE; _];
            let mut n = 0;
            while let Some(cell) = Cell::from_index(n / 4) {
                if cell.neighbour(Direction::ALL[n % 4]).is_some() {
                    table[n / 4] = table[n / 4].with(Direction::ALL[n % 4]);
                }
                n += 1;
            }
            table
        };
        WAYS[self.index()]
    }

    /// The [`neighbour`](Self::neighbour), for less work. Across an edge, it is the cell that is 1
    /// or 32 places away in reading order, wrapping round.
    #[inline]
    pub const fn wrapping_neighbour(self, direction: Direction) -> Self {
        const STEPS: [u16; 4] = [Cell::STRIDE.wrapping_neg(), u16::MAX, Cell::STRIDE, 1];
        Self(self.0.wrapping_add(STEPS[direction.index()]) & Self::LAST.0)
    }

    /// The next cell in reading order; after the last comes the first.
    #[inline]
    pub const fn wrapping_next(self) -> Self {
        Self((self.0 + 1) & Self::LAST.0)
    }

    /// The previous cell in reading order; before the first comes the last.
    #[inline]
    pub const fn wrapping_previous(self) -> Self {
        Self(self.0.wrapping_sub(1) & Self::LAST.0)
    }
}

impl From<Cell> for u16 {
    fn from(cell: Cell) -> Self {
        cell.0
    }
}

impl TryFrom<u16> for Cell {
    type Error = OutOfRange;

    fn try_from(index: u16) -> Result<Self, OutOfRange> {
        Self::from_index(index.into()).ok_or(OutOfRange("cell"))
    }
}

/// As `x,y`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Coordinates::from(*self).fmt(f)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell({self})")
    }
}

/// A place that a level's wiring or monster list names, which may be off the map (F1.4).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Coordinates {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

impl Coordinates {
    /// The cell there, if it is on the map.
    pub const fn cell(self) -> Option<Cell> {
        Cell::new(self.x, self.y)
    }
}

impl From<Cell> for Coordinates {
    fn from(cell: Cell) -> Self {
        Self { x: cell.x(), y: cell.y() }
    }
}

/// As `x,y`.
impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A rectangle of one or more cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    first: Cell,
    last: Cell,
}

impl Area {
    /// The whole map.
    pub const MAP: Self = Self { first: Cell::FIRST, last: Cell::LAST };

    /// The rectangle with these two cells at opposite corners.
    pub fn spanning(a: Cell, b: Cell) -> Self {
        Self {
            first: clamped(a.x().min(b.x()), a.y().min(b.y())),
            last: clamped(a.x().max(b.x()), a.y().max(b.y())),
        }
    }

    /// This rectangle and `margin` more cells on every side, as far as the map goes.
    pub fn grown(self, margin: u8) -> Self {
        let Self { first, last } = self;
        Self {
            first: clamped(first.x().saturating_sub(margin), first.y().saturating_sub(margin)),
            last: clamped(last.x().saturating_add(margin), last.y().saturating_add(margin)),
        }
    }

    /// Whether `cell` is inside.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        (self.first.x()..=self.last.x()).contains(&cell.x())
            && (self.first.y()..=self.last.y()).contains(&cell.y())
    }

    /// The cells inside, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { first, last } = self;
        (first.y()..=last.y()).flat_map(move |y| (first.x()..=last.x()).map(move |x| clamped(x, y)))
    }
}

fn clamped(x: u8, y: u8) -> Cell {
    let last = Cell::SIDE - 1;
    Cell(u16::from(x.min(last)) + u16::from(y.min(last)) * Cell::STRIDE)
}
