use std::{
    fmt,
    path::{Path, PathBuf},
};

use game_files::printable;

use crate::limits;

/// Why a file, or a line of one, cannot be used.
///
/// It prints as one line that is safe for a terminal: `FILE: PLACE: CAUSE`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The file.
    pub path: PathBuf,
    /// Where in it, unless the cause concerns the whole.
    pub place: Option<Place>,
    /// What is wrong.
    pub cause: Cause,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", printable(&self.path.to_string_lossy()))?;
        if let Some(place) = self.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(&printable(&self.cause.to_string()))
    }
}

impl std::error::Error for Error {}

impl From<game_files::Error> for Error {
    fn from(error: game_files::Error) -> Self {
        Fault::from(Cause::Unreadable(error.cause().to_string())).in_file(error.path())
    }
}

/// An [`Error`] that has yet to be given its file.
#[derive(Debug)]
pub(crate) struct Fault(Option<Place>, Cause);

impl Fault {
    pub(crate) fn in_file(self, path: &Path) -> Error {
        Error { path: path.into(), place: self.0, cause: self.1 }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self(None, cause)
    }
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// A line, counted from 1.
    Line(usize),
    /// A byte, counted from 0.
    Byte(usize),
    /// A pixel's column and row, counted from 0 at the top left.
    Pixel(u32, u32),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(line) => write!(f, "line {line}"),
            Self::Byte(offset) => write!(f, "byte {offset}"),
            Self::Pixel(x, y) => write!(f, "pixel {x},{y}"),
        }
    }
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// It is missing, too large, or the system would not read it.
    #[error("{0}")]
    Unreadable(String),
    /// It is neither a bitmap nor text.
    #[error("this is neither a tileset (BMP or PNG) nor an rc file")]
    NotASkin,
    /// An `rc` file or a folder gives nothing to use.
    #[error("it has no tileset and no sounds")]
    Empty,

    /// A line of an `rc` file is neither a setting nor a section.
    #[error("a line should be Name=value, [MS], [Lynx] or [All]")]
    BadLine,
    /// A setting of an `rc` file has this name, which means nothing.
    #[error("there is no resource called \"{0}\"")]
    UnknownName(String),
    /// A line of an `rc` file names this file, which is not there.
    #[error("it names \"{0}\", which is not in its folder")]
    Missing(String),

    /// A bitmap cannot be decoded.
    #[error("it is not a readable BMP or PNG picture: {0}")]
    BadBitmap(String),
    /// A bitmap is over [`limits::BITMAP_SIDE`] or [`limits::BITMAP_PIXELS`].
    #[error(
        "at {0} x {1} it is over the limit of {side} pixels a side or {all} in all",
        side = limits::BITMAP_SIDE, all = limits::BITMAP_PIXELS
    )]
    BitmapTooLarge(u32, u32),
    /// A bitmap's size is that of no layout (F12.1).
    #[error("{0} x {1} pixels is no tileset: one has 7 x 16 tiles, 13 x 16 tiles, or an odd width")]
    NoLayout(u32, u32),
    /// The width or the height of the tiles is no multiple of 4 (F12.1).
    #[error("its tiles are {0} x {1} pixels, and both must be multiples of 4")]
    BadTileSize(u32, u32),
    /// A bitmap of odd width lacks the markers that give the size of its tiles (F12.4).
    #[error("an odd width means the large layout, but this {0} has no marker to size the tiles by")]
    NoMarker(&'static str),
    /// A large tileset ends before this entry (F12.5).
    #[error("the tileset ends before its picture of the {0}")]
    MissingEntry(String),
    /// An entry of a large tileset has a shape that its kind cannot have (F12.6).
    #[error("the picture of the {entry} is {across} x {down} tiles, and must be {allowed}")]
    BadShape {
        /// What it shows.
        entry: String,
        /// Its width in tiles.
        across: u32,
        /// Its height in tiles.
        down: u32,
        /// The shapes that would do.
        allowed: &'static str,
    },

    /// A sound is not a WAV file, or is damaged.
    #[error("it is not a usable WAV file: {0}")]
    BadWave(&'static str),
    /// A sound is compressed, or its samples are of a size that is not read.
    #[error("it has encoding {0} with {1} bits a sample: save it as 8-bit or 16-bit PCM")]
    WaveEncoding(u16, u16),
    /// A sound is over [`limits::SOUND_FRAMES`].
    #[error("it is longer than the limit of {} frames", limits::SOUND_FRAMES)]
    SoundTooLong,
}

impl Cause {
    pub(crate) const fn at(self, place: Place) -> Fault {
        Fault(Some(place), self)
    }
}
