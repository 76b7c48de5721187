//! The ways that a move can go.

use serde::{Deserialize, Serialize};
use tile_core::{Cell, Direction, Directions, Tile};

/// A direction, or one of the pairs of opposites that malformed input can give Chip, and through
/// him a block (M5.9). Snapshots store the variants by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Heading {
    North,
    West,
    South,
    East,
    NorthAndSouth,
    WestAndEast,
}

impl Heading {
    #[inline]
    pub(crate) const fn of(direction: Direction) -> Self {
        match direction {
            Direction::North => Self::North,
            Direction::West => Self::West,
            Direction::South => Self::South,
            Direction::East => Self::East,
        }
    }

    /// What is left of some held directions once a diagonal has lost its horizontal part (M5.3.6).
    #[inline]
    pub(crate) fn of_input(held: Directions) -> Option<Self> {
        const HEADINGS: [Option<Heading>; Directions::COUNT] = {
            let mut table = [None; _];
            let mut n = 1;
            while let Some(held) = Directions::from_index(n) {
                let (part, pair) = if held.vertical().is_empty() {
                    (held, Heading::WestAndEast)
                } else {
                    (held.vertical(), Heading::NorthAndSouth)
                };
                table[n] =
                    Some(if let Some(way) = part.single() { Heading::of(way) } else { pair });
                n += 1;
            }
            table
        };
        HEADINGS[held.index()]
    }

    #[inline]
    pub(crate) const fn direction(self) -> Option<Direction> {
        match self {
            Self::North => Some(Direction::North),
            Self::West => Some(Direction::West),
            Self::South => Some(Direction::South),
            Self::East => Some(Direction::East),
            Self::NorthAndSouth | Self::WestAndEast => None,
        }
    }

    #[inline]
    pub(crate) fn directions(self) -> Directions {
        match self.direction() {
            Some(direction) => direction.into(),
            None if self == Self::NorthAndSouth => Directions::ALL.vertical(),
            None => Directions::ALL.horizontal(),
        }
    }

    /// A pair is its own opposite.
    #[inline]
    pub(crate) fn back(self) -> Self {
        self.direction().map_or(self, |direction| direction.back().into())
    }

    /// A pair is never deflected.
    #[inline]
    pub(crate) fn deflected_by(self, ice: Tile) -> Self {
        self.direction().map_or(self, |direction| ice.deflect(direction).into())
    }

    /// The target of a move from `origin`, unless it is off the map (M6.1). A pair's is the origin.
    #[inline]
    pub(crate) fn target(self, origin: Cell) -> Option<Cell> {
        match self.direction() {
            Some(direction) => {
                Cell::from_index(NEIGHBOURS[origin.index()][direction.index()].into())
            }
            None => Some(origin),
        }
    }
}

impl From<Direction> for Heading {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self::of(direction)
    }
}

/// The index of each cell's neighbours, or one that is off the map. A look-up here takes a quarter
/// of the instructions that the arithmetic does.
static NEIGHBOURS: [[u16; 4]; Cell::COUNT] = {
    let mut table = [[u16::MAX; 4]; Cell::COUNT];
    let mut n = 0;
    while let Some(cell) = Cell::from_index(n / 4) {
        if let Some(next) = cell.neighbour(Direction::ALL[n % 4]) {
            table[n / 4][n % 4] = next.x() as u16 + next.y() as u16 * Cell::SIDE as u16;
        }
        n += 1;
    }
    table
};

/// A set of headings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Headings(u8);

impl Headings {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(0b11_1111);

    pub(crate) const fn of(headings: &[Heading]) -> Self {
        match headings {
            [] => Self::NONE,
            [first, rest @ ..] => Self(Self::of(rest).0 | 1 << *first as u8),
        }
    }

    pub(crate) const fn all_but(headings: &[Heading]) -> Self {
        Self(Self::ALL.0 & !Self::of(headings).0)
    }

    #[inline]
    pub(crate) const fn contains(self, heading: Heading) -> bool {
        self.0 >> heading as u8 & 1 != 0
    }
}

/// The major and minor directions of a journey of `dx` cells east and `dy` south (M5.4, M11.3).
#[inline]
pub(crate) fn toward(dx: i16, dy: i16) -> Option<(Direction, Option<Direction>)> {
    let across = (dx != 0).then_some(if dx < 0 { Direction::West } else { Direction::East });
    let along = (dy != 0).then_some(if dy < 0 { Direction::North } else { Direction::South });
    if dx.abs() > dy.abs() { Some((across?, along)) } else { Some((along?, across)) }
}
