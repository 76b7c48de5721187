//! Levels as text that a person can write and diff. The manual's page on tile levels defines it.
//!
//! ```text
//! chicken-and-chips tiles 1
//!
//! level: 1
//! title: Mind the Gap
//! time: 100
//! legend: o = bug north / trap
//! legend: x = brown button
//! trap: 2,1 -> 4,1
//! map:
//!   ########
//!   #@x.oO~E
//!   ########
//! end
//! ```

mod draft;
mod escape;
mod legend;
mod read;
mod write;

use alloc::{string::String, vec::Vec};

pub use read::{parse, salvage};

use crate::{Level, Ruleset, UnknownTile, limits};

/// The first words of the first line, which ends with the version.
const SIGNATURE: &str = "chicken-and-chips tiles";
const VERSION: u32 = 1;

/// The contents of a text file of levels. It prints as that text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelSet {
    /// The rules to play by unless others are asked for; MS if the text does not say.
    pub ruleset: Ruleset,
    /// The levels, in the order of the text.
    pub levels: Vec<Level>,
}

impl LevelSet {
    /// A set of these levels. It needs at least one for its text to be read back.
    pub const fn new(ruleset: Ruleset, levels: Vec<Level>) -> Self {
        Self { ruleset, levels }
    }
}

/// What [`salvage`] makes of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Salvage {
    /// The rules to play by unless others are asked for.
    pub ruleset: Ruleset,
    /// The levels in the order of the text, whole or not.
    pub levels: Vec<Result<Level, Damaged>>,
}

/// A level that has a wrong line, or wrong lines where a level should begin.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damaged {
    /// Its number, if that could be read.
    pub number: Option<u16>,
    /// Its title, if that comes before the fault.
    pub title: String,
    /// Its first fault.
    pub error: Error,
}

/// What is wrong with a text, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct Error {
    /// The line, counted from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The text does not begin with the format's name and version.
    #[error("a file of tile levels begins with the line \"{SIGNATURE} {VERSION}\"")]
    NoSignature,
    /// A later release wrote the text.
    #[error("these levels are of version {0}, and this release reads up to {VERSION}")]
    Newer(u32),
    /// The line is not `key: value`, or has a key that does not belong there.
    #[error("{0:?} is not a key that belongs here")]
    UnknownKey(String),
    /// The value is not of the form that its key takes.
    #[error("expected {expected}, but found {found:?}")]
    BadValue {
        /// The form that the key takes.
        expected: &'static str,
        /// What stands there.
        found: String,
    },
    /// A legend names no tile.
    #[error(transparent)]
    UnknownTile(#[from] UnknownTile),
    /// The map has a symbol that no legend explains.
    #[error("the symbol {symbol:?} in column {x} of the map is in no legend")]
    UnknownSymbol {
        /// The symbol.
        symbol: char,
        /// Its column on the map, from 0.
        x: u8,
    },
    /// The map has more than 32 rows or columns.
    #[error("a map has at most 32 rows of 32 cells, and then the line \"end\"")]
    MapTooLarge,
    /// The level that begins here stops before the end of its map.
    #[error("this level has no map, or no \"end\" after it")]
    Unfinished,
    /// The text has no levels.
    #[error("there are no levels")]
    NoLevels,
    /// The text has more than [`limits::LEVELS`].
    #[error("there are more than the limit of {} levels", limits::LEVELS)]
    TooManyLevels,
}

impl Cause {
    fn bad(expected: &'static str, found: &str) -> Self {
        Self::BadValue { expected, found: found.into() }
    }
}
