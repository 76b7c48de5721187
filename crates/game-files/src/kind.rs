use std::fmt;

use chickens_sim::Group;
use tile_core::{Ruleset, dat::LevelSet, route::Route, tws::SolutionFile};

use crate::{
    dac, decode_text,
    encoding::{decode, significant_lines},
};

/// What a file is, going by its content. It prints as in "this is a zip file".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A level set in the DAT or CCL format (F1).
    Dat,
    /// A DAC, which names a level file and says how to play it (F2).
    Dac,
    /// Tile levels in our text form.
    TileText,
    /// A zip file.
    Zip,
    /// A CCX, with a set's story and metadata (F3).
    Ccx,
    /// A TWS solution file (F4).
    Tws,
    /// A SuperCC route in JSON (F5.1).
    Route,
    /// A plain move string (F5.2).
    Moves,
    /// A list of unsolvable levels (F6).
    Unsolvable,
    /// A Chickens group or level as text.
    Chickens,
    /// A Chickens group file, which is compressed.
    GroupFile,
    /// A snapshot, a replay or another file in our [envelope](core_sim::Format).
    Envelope,
    /// Nothing, or only white space or zeros.
    Empty,
    /// A folder.
    Folder,
    /// A device, a socket or the like.
    Device,
    /// HTML, as a download that went wrong often is.
    WebPage,
    /// An archive that is not a zip file.
    OtherArchive,
    /// A level or a game script of Chip's Challenge 2.
    Sequel,
    /// A picture.
    Picture,
    /// Text in no known format.
    OtherText,
    /// Bytes in no known format.
    Unknown,
}

const HEAD_LEN: usize = 64 << 10;

const SIGNATURES: [(&[u8], Kind); 12] = [
    (b"PK\x03\x04", Kind::Zip),
    (b"PK\x05\x06", Kind::Zip),
    (b"\x89CC\n", Kind::Envelope),
    (b"CC2M", Kind::Sequel),
    (b"\x1F\x8B", Kind::OtherArchive),
    (b"7z\xBC\xAF", Kind::OtherArchive),
    (b"Rar!", Kind::OtherArchive),
    (b"\xFD7zXZ", Kind::OtherArchive),
    (b"BZh", Kind::OtherArchive),
    (b"\x89PNG", Kind::Picture),
    (b"\xFF\xD8\xFF", Kind::Picture),
    (b"GIF8", Kind::Picture),
];

impl Kind {
    /// The kind of file that these bytes are, or begin.
    pub fn of(bytes: &[u8]) -> Self {
        if LevelSet::recognises(bytes) {
            return Self::Dat;
        }
        if SolutionFile::recognises(bytes) {
            return Self::Tws;
        }
        if Group::FILE.recognises(bytes) {
            return Self::GroupFile;
        }
        if let Some(&(_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
            return kind;
        }
        // Only a long run of comments or blanks makes it worth decoding more than the start.
        let is_between_characters =
            |&end: &usize| bytes.get(end).is_none_or(|next| next >> 6 != 0b10);
        let end = (HEAD_LEN..HEAD_LEN + 4).find(is_between_characters).unwrap_or(HEAD_LEN);
        match Self::of_text(&bytes[..end.min(bytes.len())]) {
            Self::Empty | Self::OtherText if end < bytes.len() => Self::of_text(bytes),
            kind => kind,
        }
    }

    fn of_text(bytes: &[u8]) -> Self {
        let text = decode_text(bytes);
        match significant_lines(&text).next() {
            None if text.trim().is_empty() => Self::Empty,
            Some((_, line)) if let Some(kind) = Self::of_first_line(line, &text) => kind,
            Some((_, line)) if begins_with_moves(line, bytes) => Self::Moves,
            _ if text.contains(|c: char| c < '\t') => Self::Unknown,
            _ => Self::OtherText,
        }
    }

    fn of_first_line(line: &str, text: &str) -> Option<Self> {
        let words: Vec<_> = line.split_whitespace().take(2).map(str::to_ascii_lowercase).collect();
        Some(match (line.chars().next()?, words.as_slice()) {
            (_, [name, game]) if name == "chicken-and-chips" && game == "tiles" => Self::TileText,
            (_, [name, version]) if name == "chickens" && version.starts_with(char::is_numeric) => {
                Self::Chickens
            }
            ('<', _) => Self::of_markup(&text.to_ascii_lowercase())?,
            ('{', _) => Self::Route,
            ('[', _) if line.ends_with(']') && !line.contains(['{', '"']) => Self::Unsolvable,
            _ if dac::has_known_key(line) => Self::Dac,
            _ => return None,
        })
    }

    /// A story may quote HTML, and a web page a CCX: the first of these tags decides.
    fn of_markup(text: &str) -> Option<Self> {
        let page = ["<!doctype html", "<html", "<head", "<body", "<script", "<meta"];
        let tags = page.map(|tag| (tag, Self::WebPage)).into_iter();
        let found = tags.chain([("<levelset", Self::Ccx)]);
        let found = found.filter_map(|(tag, kind)| Some((text.find(tag)?, kind)));
        found.min_by_key(|&(place, _)| place).map(|(_, kind)| kind)
    }

    /// What to do about a file of this kind, to follow a message.
    pub(crate) const fn advice(self) -> &'static str {
        match self {
            Self::WebPage => "; download the file itself rather than the page that shows it",
            Self::OtherArchive => "; unpack it first",
            _ => "",
        }
    }
}

/// A few moves are enough, so that a slip further on is reported as one, in its place.
fn begins_with_moves(line: &str, bytes: &[u8]) -> bool {
    const ENOUGH: usize = 6;
    let is_plain = |c: char| "uldrULDR-_↖↙↘↗⇖⇙⇘⇗".contains(c);
    let mut start = line.chars().filter(|c| !c.is_whitespace()).take(ENOUGH);
    // Accented letters are clicks, so those count only where the whole is a route.
    start.all(is_plain) || {
        let text = decode(bytes);
        text.contains(is_plain) && Route::parse(&text, Ruleset::Ms).is_ok()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Dat => "a level set (DAT)",
            Self::Dac => "a level set's configuration (DAC)",
            Self::TileText => "a level set in text form",
            Self::Zip => "a zip file",
            Self::Ccx => "a level set's story and metadata (CCX)",
            Self::Tws => "a solution file (TWS)",
            Self::Route => "a route in JSON",
            Self::Moves => "a move string",
            Self::Unsolvable => "a list of unsolvable levels",
            Self::Chickens => "a Chickens level or group",
            Self::GroupFile => "a Chickens group file",
            Self::Envelope => "a snapshot, replay or other saved game",
            Self::Empty => "an empty file",
            Self::Folder => "a folder",
            Self::Device => "a device",
            Self::WebPage => "a saved web page (HTML)",
            Self::OtherArchive => "an archive of another kind than zip",
            Self::Sequel => "a level of Chip's Challenge 2",
            Self::Picture => "a picture",
            Self::OtherText => "text in no known format",
            Self::Unknown => "data in no known format",
        })
    }
}
