//! The text format of levels and groups, which `docs/chickens-levels.md` describes.

mod cue;
mod describe;
mod description;
mod lock;
mod paint;
mod picture;
mod read;
mod resolve;
mod words;
mod write;

use alloc::string::{String, ToString};
use core::fmt::Display;

pub use cue::Cue;
pub(crate) use read::{MAX_BLOCKS, MAX_LEVELS};

/// The first word of every file, and the version that follows it.
const MAGIC: &str = "chickens";
const VERSION: u32 = 1;

/// The symbols that a map may use without a legend.
const BUILT_IN: [(char, &str); 17] = [
    ('E', "exit"),
    ('x', "dead-end"),
    ('L', "lay"),
    ('U', "delay"),
    ('R', "incubator red"),
    ('G', "incubator green"),
    ('B', "incubator blue"),
    ('Y', "incubator yellow"),
    ('D', "egg-supply"),
    ('?', "splitter"),
    ('*', "bomb"),
    ('!', "feed"),
    ('$', "token"),
    ('^', "one-way to n"),
    ('>', "one-way to e"),
    ('v', "one-way to s"),
    ('<', "one-way to w"),
];

/// Why a text is not a level or a group.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct ParseError {
    /// The line, counted from 1.
    pub line: usize,
    /// The character in that line, counted from 1.
    pub column: usize,
    /// What is wrong there. It is safe to print.
    pub cause: String,
}

impl ParseError {
    fn new(line: usize, column: usize, cause: impl Display) -> Self {
        Self { line, column, cause: cause.to_string() }
    }
}
