use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use core_sim::{DecodeError, Tick};
use tile_core::{Password, Ruleset, dat, route, text, tws};

use crate::{Kind, limits, printable};

/// Why a file, or one level or solution in it, cannot be used.
///
/// It prints as one line that is safe for a terminal: `FILE: level N: PLACE: CAUSE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    path: PathBuf,
    level: Option<u16>,
    place: Option<Place>,
    cause: Cause,
}

impl Error {
    pub(crate) fn new(path: &Path, cause: impl Into<Cause>) -> Self {
        Self(Box::new(Details { path: path.into(), level: None, place: None, cause: cause.into() }))
    }

    pub(crate) fn in_level(mut self, number: impl Into<Option<u16>>) -> Self {
        self.0.level = number.into();
        self
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    /// The file. One in a zip file is named as if that were a folder.
    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// The number of the level concerned, if one is.
    pub fn level(&self) -> Option<u16> {
        self.0.level
    }

    /// Where in the file, unless the cause says so itself or concerns the whole.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// What is wrong. Its own text has not been made [`printable`].
    pub fn cause(&self) -> &Cause {
        &self.0.cause
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// A cause may quote a line of the file, which may be as long as the file.
        const LONGEST_CAUSE: usize = 600;
        write!(f, "{}: ", printable(&self.path().to_string_lossy()))?;
        if let Some(level) = self.level() {
            write!(f, "level {level}: ")?;
        }
        if let Some(place) = self.place() {
            write!(f, "{place}: ")?;
        }
        let cause = self.cause().to_string();
        let shown = &cause[..cause.floor_char_boundary(LONGEST_CAUSE)];
        write!(f, "{}{}", printable(shown), if shown.len() < cause.len() { "…" } else { "" })
    }
}

impl std::error::Error for Error {}

/// Something wrong that did not stop the rest from being read or written. It prints as an
/// [`Error`] does.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Warning(#[from] Error);

impl Warning {
    /// Its file, level, place and cause.
    pub const fn details(&self) -> &Error {
        &self.0
    }

    /// Whether the file could not be read to its end, so that levels or solutions may be missing.
    pub fn is_truncation(&self) -> bool {
        matches!(
            self.0.cause(),
            Cause::Truncated(_) | Cause::TwsDamage(_) | Cause::Text(text::Cause::Unfinished)
        )
    }
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// A line, counted from 1.
    Line(usize),
    /// A character of a line.
    Column {
        /// The line, counted from 1.
        line: usize,
        /// The character, counted from 1.
        column: usize,
    },
    /// A byte, counted from 0.
    Byte(usize),
    /// A character of a route's moves, counted from 1.
    Character(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(line) => write!(f, "line {line}"),
            Self::Column { line, column } => write!(f, "line {line}, column {column}"),
            Self::Byte(offset) => write!(f, "byte {offset}"),
            Self::Character(place) => write!(f, "character {place} of the moves"),
        }
    }
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// Nothing is at the path.
    #[error("there is no such file")]
    NotFound,
    /// The system would not read it.
    #[error("it cannot be read: {0}")]
    Unreadable(String),
    /// It is not what was asked for.
    #[error("this is {found}, not {expected}{}", found.advice())]
    WrongKind {
        /// What it is.
        found: Kind,
        /// What was asked for, such as "a level set".
        expected: &'static str,
    },
    /// It is over [`limits::FILE_BYTES`].
    #[error("it is larger than the limit of {} MiB", limits::FILE_BYTES >> 20)]
    TooLarge,
    /// A DAC, CCX, route, zip file, list or Chickens level breaks the rules of its format.
    #[error("{0}")]
    Malformed(String),

    /// The header of a DAT file is unusable.
    #[error(transparent)]
    Dat(#[from] dat::Error),
    /// A DAT file ends too soon.
    #[error(transparent)]
    Truncated(#[from] dat::Truncation),
    /// A DAT file has whole levels after those that its header counts.
    #[error("more levels follow the {0} that the header counts, and are not read")]
    UncountedLevels(usize),
    /// A level of a DAT file is damaged.
    #[error("it cannot be played: {0}")]
    Unplayable(#[from] dat::Fault),
    /// A line of our text form is wrong.
    #[error(transparent)]
    Text(#[from] text::Cause),
    /// The level file that a DAC names is in none of the places where it may be.
    #[error("it names the level file \"{0}\", which is neither beside it nor in ../data")]
    MissingLevelFile(String),
    /// A DAC asks for `fixlynx`, and the set is not one that it applies to.
    #[error("fixlynx does nothing, since this is not the original set of 149 levels")]
    FixLynxIgnored,

    /// A zip file is over [`limits::UNPACKED_BYTES`].
    #[error("it unpacks to more than the limit of {} MiB", limits::UNPACKED_BYTES >> 20)]
    UnpacksTooLarge,
    /// A zip file is over [`limits::ZIP_ENTRIES`].
    #[error("it holds more than the limit of {} files", limits::ZIP_ENTRIES)]
    TooManyEntries,
    /// A zip file has no level set.
    #[error("this zip file holds no level set")]
    NoSet,
    /// A zip file has several level sets, which are named here.
    #[error(
        "this zip file holds {} level sets; choose one by putting a slash and its name after the \
         zip file's: {}", .0.len(), .0.join(", ")
    )]
    SeveralSets(Vec<String>),

    /// The header of a TWS file is unusable.
    #[error(transparent)]
    Tws(#[from] tws::Error),
    /// A TWS file cannot be read to its end.
    #[error(transparent)]
    TwsDamage(#[from] tws::Damage),
    /// A solution in a TWS file is damaged.
    #[error("its solution cannot be played: {0}")]
    Solution(#[from] tws::Fault),
    /// A move string is wrong.
    #[error(transparent)]
    Moves(#[from] route::Cause),
    /// A solution is over [`limits::TICKS`].
    #[error("its solution is longer than the limit of {} ticks, a day of play", limits::TICKS)]
    TooLong,
    /// A file's solutions are over [`limits::TOTAL_TICKS`].
    #[error("its solutions add up to more than the limit of {} ticks", limits::TOTAL_TICKS)]
    TooLongInAll,
    /// A solution's move on this tick is no later than the one before it.
    #[error("its solution has a move out of order, on tick {0}")]
    OutOfOrder(Tick),
    /// A record with this password belongs to no level of the set (F4.7).
    #[error("no single level of the set has this record's password, {0}")]
    Unmatched(Password),
    /// A solution file has only a header, the set's name or passwords.
    #[error("it holds no solutions")]
    NoSolutions,
    /// No solution belongs to any level of the set.
    #[error(
        "none of its solutions is for a level of {set}{}",
        saved_for.as_ref().map(|name| format!("; they were saved for {name}")).unwrap_or_default()
    )]
    NothingMatches {
        /// The set's name.
        set: String,
        /// The name that the solution file gives, if any.
        saved_for: Option<String>,
    },
    /// Nothing says which level is meant.
    #[error("a route does not say which level it is for: choose one by its number")]
    WhichLevel,
    /// A route's file is named for a level that the set lacks, or that level was asked for.
    #[error("it is taken to be for level {level}, which {set} lacks")]
    RouteForMissingLevel {
        /// The level's number.
        level: u16,
        /// The set's name.
        set: String,
    },
    /// The set has no level of the number asked for.
    #[error("the set has no level {0}")]
    NoSuchLevel(u16),
    /// The rules refuse the level that a route has to be played on.
    #[error("the level cannot be played: {0}")]
    Refused(String),

    /// A snapshot or a replay is unusable.
    #[error(transparent)]
    Saved(#[from] DecodeError),
    /// The file is in our envelope, and is neither a snapshot nor a replay.
    #[error("this is one of the game's own saved files, but not a snapshot or a replay")]
    OtherEnvelope,

    /// The system would not write the file.
    #[error("it cannot be written: {0}")]
    NotWritten(String),
    /// The output is one of the inputs.
    #[error("this is the file being converted, and the output must be another")]
    SameFile,
    /// The output's extension is not that of a format for the input.
    #[error("{what} is written to a file that ends in .{}", extensions.join(" or ."))]
    NoSuchTarget {
        /// What the input is.
        what: &'static str,
        /// The extensions that would do.
        extensions: Vec<&'static str>,
    },
    /// The output has no place for this.
    #[error("it leaves out {0}")]
    LeftOut(String),
    /// A DAT file cannot hold a level.
    #[error(transparent)]
    NotForDat(#[from] dat::Unwritable),
    /// A TWS file cannot hold a solution.
    #[error(transparent)]
    NotForTws(#[from] tws::Unwritable),
    /// A route cannot hold a solution.
    #[error(transparent)]
    NotForRoute(#[from] route::Unwritable),
    /// An MS solution no longer wins once its moves are all on even ticks.
    #[error("the solution wins only with moves on odd ticks, which an MS route cannot have")]
    NeedsOddTicks,
    /// An MS solution's moves were put on even ticks, and there was no level to try that on.
    #[error("moves on odd ticks come a tick sooner in the route; give the set to have it checked")]
    Shifted,
    /// So many solutions were to go into one route.
    #[error("it has {0} solutions and a route holds one: choose a level, or write to a folder")]
    SeveralSolutions(usize),
    /// The level of this number was asked for, and has no solution.
    #[error("it has no solution for level {0}")]
    Unsolved(u16),
    /// A route was to become a TWS record, and no set was given.
    #[error("a TWS record needs its level's password, which a route lacks: give the set too")]
    NeedsSet,
    /// Nothing says which rules a move string is for.
    #[error("a move string does not say which rules it is for: give the ruleset or the set")]
    WhichRuleset,
    /// Solutions are for other rules than those asked for.
    #[error("its solutions are for the {own} rules, not the {asked} rules")]
    OtherRuleset {
        /// Theirs.
        own: Ruleset,
        /// Those asked for.
        asked: Ruleset,
    },
    /// A route was written, though it does not win.
    #[error("the route does not win")]
    DoesNotWin,
    /// A route would take the place of a better solution.
    #[error("it has a better solution already, and is left as it is")]
    HasBetter,
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::NotFound,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}
