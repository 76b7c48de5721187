use core::{fmt, ops::BitOr};

use serde::{Deserialize, Serialize};

/// One of the four directions, in the order of the DAT and TWS codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Up the screen.
    North,
    /// To the left.
    West,
    /// Down the screen.
    South,
    /// To the right.
    East,
}

impl Direction {
    /// All four, each at its [`index`](Self::index).
    pub const ALL: [Self; 4] = [Self::North, Self::West, Self::South, Self::East];

    /// The direction that the low two bits of a DAT or TWS code stand for.
    #[inline]
    pub(crate) const fn from_code(code: u8) -> Self {
        match code & 3 {
            0 => Self::North,
            1 => Self::West,
            2 => Self::South,
            _ => Self::East,
        }
    }

    /// Its place in [`ALL`](Self::ALL), for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// A quarter turn anticlockwise.
    #[inline]
    pub const fn left(self) -> Self {
        Self::from_code(self as u8 + 1)
    }

    /// A half turn.
    #[inline]
    pub const fn back(self) -> Self {
        Self::from_code(self as u8 + 2)
    }

    /// A quarter turn clockwise.
    #[inline]
    pub const fn right(self) -> Self {
        Self::from_code(self as u8 + 3)
    }

    /// Whether it is north or south.
    #[inline]
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::North | Self::South)
    }

    /// The change in x and y of one step. y grows southward.
    #[inline]
    pub const fn delta(self) -> (i8, i8) {
        match self {
            Self::North => (0, -1),
            Self::West => (-1, 0),
            Self::South => (0, 1),
            Self::East => (1, 0),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["north", "west", "south", "east"][self.index()])
    }
}

/// A set of directions: the keys that are held, or the ways that a tile can be entered.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Directions(u8);

impl Directions {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// All four directions.
    pub const ALL: Self = Self(0b1111);
    /// How many different sets there are.
    pub const COUNT: usize = 16;

    /// The set of these directions.
    pub const fn of(directions: &[Direction]) -> Self {
        match directions {
            [] => Self::NONE,
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    /// This set and `direction`.
    #[inline]
    pub const fn with(self, direction: Direction) -> Self {
        Self(self.0 | 1 << direction as u8)
    }

    /// This set less `direction`.
    #[inline]
    pub const fn without(self, direction: Direction) -> Self {
        Self(self.0 & !(1 << direction as u8))
    }

    /// The directions that are in either set.
    #[inline]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The directions that are in both sets.
    #[inline]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The set with this [`index`](Self::index), for building tables.
    #[expect(clippy::cast_possible_truncation, reason = "the index is checked first")]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// Its place in a table of [`COUNT`](Self::COUNT) entries.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every table its bounds check.
        self.0 as usize % Self::COUNT
    }

    /// Whether `direction` is in the set.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 & 1 << direction as u8 != 0
    }

    /// Whether no direction is in the set.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set's one direction, if it has exactly one.
    #[inline]
    pub const fn single(self) -> Option<Direction> {
        match self.0 {
            0b0001 => Some(Direction::North),
            0b0010 => Some(Direction::West),
            0b0100 => Some(Direction::South),
            0b1000 => Some(Direction::East),
            _ => None,
        }
    }

    /// What the set has of north and south.
    #[inline]
    pub const fn vertical(self) -> Self {
        Self(self.0 & 0b0101)
    }

    /// What the set has of west and east.
    #[inline]
    pub const fn horizontal(self) -> Self {
        Self(self.0 & 0b1010)
    }

    /// The directions in the set: north, west, south, east.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }
}

impl From<Direction> for Directions {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self::NONE.with(direction)
    }
}

/// A sum of north 1, west 2, south 4 and east 8, as in a TWS file (F4.5).
impl From<Directions> for u8 {
    fn from(directions: Directions) -> Self {
        directions.0
    }
}

impl TryFrom<u8> for Directions {
    type Error = crate::OutOfRange;

    fn try_from(sum: u8) -> Result<Self, Self::Error> {
        if sum <= Self::ALL.0 { Ok(Self(sum)) } else { Err(crate::OutOfRange("set of directions")) }
    }
}

impl BitOr for Direction {
    type Output = Directions;

    fn bitor(self, other: Self) -> Directions {
        Directions::from(self).with(other)
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        directions.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Debug for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
