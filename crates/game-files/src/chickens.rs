//! Chickens groups and levels, as text or as a group file.

use std::{fs, ops::Range, path::Path};

use chickens_sim::{Group, ParseError};

use crate::{
    Cause, Error, Kind, Place, Warning, decode_text,
    source::{Source, file_name},
    write::{unwritable, write},
};

/// A Chickens group, or a single level as a group of one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chickens {
    /// The name of its file.
    pub name: String,
    /// Its format: [`Kind::Chickens`] for text, or [`Kind::GroupFile`].
    pub kind: Kind,
    /// Its levels and their [replays](Group::replays). A level of a text that cannot be read is
    /// left empty, so that the others keep their numbers.
    pub group: Group,
    /// For each level that cannot be read, its first fault.
    pub warnings: Vec<Warning>,
}

impl Chickens {
    pub(crate) fn parse(source: &Source<'_>) -> Result<Self, Error> {
        let (group, warnings) = match source.kind {
            Kind::Chickens => read_text(source)?,
            Kind::GroupFile => {
                (Group::from_bytes(&source.bytes).map_err(|why| source.error(why))?, Vec::new())
            }
            _ => return Err(source.is_not("a Chickens level or group")),
        };
        Ok(Self { name: file_name(&source.path), kind: source.kind, group, warnings })
    }
}

/// Saves a group, which may be unfinished, so that [`open_chickens`](crate::open_chickens) gives
/// back an equal one: as text if `path` ends in `.txt` or `.chickens`, and else as a group file.
///
/// The file is replaced whole or not at all. If that changes it, the old one is kept with `.bak`
/// after its name.
///
/// # Errors
/// If the group is over a group file's limits, or the file or its backup cannot be written.
pub fn save_group(path: impl AsRef<Path>, group: &Group) -> Result<(), Error> {
    let path = path.as_ref();
    let refusal = |why: String| Error::new(path, Cause::NotWritten(why));
    // A text is held to the same limits, or it might not open again.
    let packed = group.to_bytes().map_err(|why| refusal(why.to_string()))?;
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_text = ending == "txt" || ending == "chickens";
    let bytes = if is_text { group.to_string().into() } else { packed };
    // `write` refuses anything else that is there, and then the last backup must stay.
    if path.metadata().is_ok_and(|old| old.is_file() && !old.permissions().readonly()) {
        let old = fs::read(path).map_err(|error| unwritable(path, &error))?;
        if old != bytes && !old.is_empty() {
            write(path.with_added_extension("bak"), &old)?;
        }
    }
    write(path, &bytes)
}

/// A name for the file of a group with this title, which is safe on any system and in a URL.
///
/// ```
/// assert_eq!(game_files::group_file_name("Mind the ../skull!"), "mind-the-skull.coop");
/// assert_eq!(game_files::group_file_name("???"), "untitled.coop");
/// ```
pub fn group_file_name(title: &str) -> String {
    /// A name has at most 255 bytes, and a letter up to four.
    const MOST_LETTERS: usize = 48;
    let title: String = title.to_lowercase().chars().take(MOST_LETTERS).collect();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.collect::<Vec<_>>().join("-");
    match stem.trim_end_matches(char::is_numeric) {
        _ if stem.is_empty() => "untitled.coop".into(),
        // Windows keeps these names for devices.
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("{stem}-group.coop"),
        _ => format!("{stem}.coop"),
    }
}

fn read_text(source: &Source<'_>) -> Result<(Group, Vec<Warning>), Error> {
    let text = decode_text(&source.bytes);
    match text.parse() {
        Ok(group) => Ok((group, Vec::new())),
        Err(fault) => salvage(source, &text).ok_or_else(|| located(source, fault, 0)),
    }
}

fn located(source: &Source<'_>, fault: ParseError, lines_skipped: usize) -> Error {
    let place = Place::Column { line: fault.line + lines_skipped, column: fault.column };
    source.error(Cause::Malformed(fault.cause)).at(place)
}

/// Reads each level alone under the group's heading, and then the group without those that fail.
fn salvage(source: &Source<'_>, text: &str) -> Option<(Group, Vec<Warning>)> {
    /// The heading is read once for each level, so both must be within reason.
    const MOST_REREAD: usize = 16 << 20;
    let levels = level_spans(text);
    let heading = &text[..levels.first()?.start];
    if heading.len().saturating_mul(levels.len()) > MOST_REREAD {
        return None;
    }
    let read = |lines: &str| format!("{heading}{lines}").parse::<Group>();
    let (mut kept, mut warnings, mut lines_skipped) = (String::new(), Vec::new(), 0);
    for (number, span) in (1..=u16::MAX).zip(&levels) {
        let lines = &text[span.clone()];
        if let Err(fault) = read(lines) {
            warnings.push(located(source, fault, lines_skipped).in_level(number).into());
            let title = lines.lines().next().filter(|title| read(title).is_ok());
            kept.extend([title.unwrap_or("level"), "\n"]);
        } else {
            kept += lines;
        }
        lines_skipped += lines.lines().count();
    }
    let group = read(&kept).ok().filter(|group| group.levels.len() == levels.len())?;
    (warnings.len() < levels.len()).then_some((group, warnings))
}

/// Where each level's lines are: from one that begins with the word `level` to the next.
fn level_spans(text: &str) -> Vec<Range<usize>> {
    let (mut starts, mut offset) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        if first_word(line).eq_ignore_ascii_case("level") {
            starts.push(offset);
        }
        offset += line.len();
    }
    let ends = starts.iter().skip(1).chain([&offset]);
    starts.iter().zip(ends).map(|(&start, &end)| start..end).collect()
}

fn first_word(line: &str) -> &str {
    line.trim_start().split(|c: char| !c.is_alphabetic()).next().unwrap_or_default()
}
