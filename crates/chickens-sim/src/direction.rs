//! A block's eight exits, and the pipes that join them (C2.1, C2.2).

use core::{fmt, num::NonZeroU32};

use core_sim::Pcg;
use serde::{Deserialize, Serialize};

use crate::names::named_enum;

named_enum! {
    /// One of a block's eight exits, clockwise from the top (C2.1).
    pub enum Direction {
        North = "n",
        NorthEast = "ne",
        East = "e",
        SouthEast = "se",
        South = "s",
        SouthWest = "sw",
        West = "w",
        NorthWest = "nw",
    }
}

impl Direction {
    /// The direction so many eighths of a turn further clockwise.
    pub const fn clockwise(self, eighths: usize) -> Self {
        Self::ALL[(self as usize + eighths % 8) % 8]
    }

    /// The exit across the block.
    pub const fn opposite(self) -> Self {
        self.clockwise(4)
    }

    /// Whether the exit is at a corner.
    pub const fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    /// The step to the neighbour, with x to the right and y downwards.
    pub const fn offset(self) -> (i16, i16) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }

    /// Where the exit lies once its block is mirrored or turned.
    pub const fn transformed(self, transform: Transform) -> Self {
        match transform {
            Transform::TurnClockwise => self.clockwise(2),
            Transform::TurnAnticlockwise => self.clockwise(6),
            Transform::MirrorLeftRight => Self::North.clockwise(8 - self as usize),
            Transform::MirrorTopBottom => Self::South.clockwise(8 - self as usize),
        }
    }
}

/// A way to mirror or turn blocks (C5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transform {
    /// A quarter turn that takes north to east.
    TurnClockwise,
    /// A quarter turn that takes north to west.
    TurnAnticlockwise,
    /// Swaps east and west.
    MirrorLeftRight,
    /// Swaps north and south.
    MirrorTopBottom,
}

/// A set of a block's exits.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Exits(u8);

impl Exits {
    /// No exits.
    pub const NONE: Self = Self(0);

    /// The set with `exit` in it.
    pub const fn with(self, exit: Direction) -> Self {
        Self(self.0 | 1 << exit as u8)
    }

    /// The set with `exit` taken out.
    pub const fn without(self, exit: Direction) -> Self {
        Self(self.0 & !(1 << exit as u8))
    }

    /// The exits in either set.
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The exits that are not in `other`.
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether `exit` is in the set.
    pub const fn contains(self, exit: Direction) -> bool {
        self.0 & 1 << exit as u8 != 0
    }

    /// How many exits there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The exits, clockwise from north.
    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.iter().copied().filter(move |&exit| self.contains(exit))
    }

    /// The first exit clockwise from north.
    pub fn first(self) -> Option<Direction> {
        Direction::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    /// Draws one of the exits, numbered clockwise from north.
    pub(crate) fn choose(self, chance: &mut Pcg) -> Option<Direction> {
        let count = NonZeroU32::new(self.0.count_ones())?;
        // A loop of a random length would be mispredicted every other time.
        let skipped = chance.below(count);
        let rest = (0..7).fold(self.0, |rest, n| rest & rest.wrapping_sub(u8::from(n < skipped)));
        Self(rest).first()
    }

    /// How many of the set come before `exit`.
    pub(crate) const fn rank(self, exit: Direction) -> usize {
        Self(self.0 & ((1 << exit as u8) - 1)).len()
    }
}

impl FromIterator<Direction> for Exits {
    fn from_iter<I: IntoIterator<Item = Direction>>(exits: I) -> Self {
        exits.into_iter().fold(Self::NONE, Self::with)
    }
}

/// As in `n-e-sw`, or `none`.
impl fmt::Display for Exits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut exits = self.iter();
        f.write_str(exits.next().map_or("none", Direction::name))?;
        exits.try_for_each(|exit| write!(f, "-{exit}"))
    }
}

impl fmt::Debug for Exits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Exits({self})")
    }
}

/// The two exits that a pipe joins, in no order: one of 28 shapes (C2.2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Exits", into = "Exits")]
pub struct Shape([Direction; 2]);

impl Shape {
    /// The pipe that joins two exits, if they differ.
    pub const fn new(one: Direction, other: Direction) -> Option<Self> {
        if (one as u8) < other as u8 {
            Some(Self([one, other]))
        } else if one as u8 > other as u8 {
            Some(Self([other, one]))
        } else {
            None
        }
    }

    /// The straight pipe through `end`.
    pub const fn straight(end: Direction) -> Self {
        let first = Direction::ALL[end as usize % 4];
        Self([first, first.opposite()])
    }

    /// All 28 shapes.
    pub fn all() -> impl Iterator<Item = Self> {
        Direction::ALL.iter().enumerate().flat_map(|(index, &one)| {
            Direction::ALL[index + 1..].iter().map(move |&other| Self([one, other]))
        })
    }

    /// The two ends, clockwise from north.
    pub const fn ends(self) -> [Direction; 2] {
        self.0
    }

    /// The two ends as a set.
    pub const fn exits(self) -> Exits {
        Exits::NONE.with(self.0[0]).with(self.0[1])
    }

    /// The end that is not `end`, if that is one of the two.
    pub fn other_end(self, end: Direction) -> Option<Direction> {
        let [one, other] = self.0;
        (end == one).then_some(other).or((end == other).then_some(one))
    }

    /// How far the pipe bends, in eighths of a turn: 0 if it is straight, 1 for a half curve, 2 for
    /// a quarter turn and 3 for a one-and-a-half curve.
    pub const fn bend(self) -> u8 {
        (self.0[1] as u8 - self.0[0] as u8).abs_diff(4)
    }

    /// The shape mirrored or turned.
    pub fn transformed(self, transform: Transform) -> Self {
        let mut ends = self.0.map(|end| end.transformed(transform));
        ends.sort_unstable();
        Self(ends)
    }
}

impl From<Shape> for Exits {
    fn from(shape: Shape) -> Self {
        shape.exits()
    }
}

impl TryFrom<Exits> for Shape {
    type Error = &'static str;

    fn try_from(exits: Exits) -> Result<Self, Self::Error> {
        let mut ends = exits.iter();
        match (ends.next(), ends.next(), ends.next()) {
            (Some(one), Some(other), None) => Ok(Self([one, other])),
            _ => Err("a pipe has two ends"),
        }
    }
}

/// As in `n-e`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.exits().fmt(f)
    }
}
