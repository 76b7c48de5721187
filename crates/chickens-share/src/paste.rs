//! Making sense of the clipboard.

use chickens_sim::{Draft, Group, ParseError};

use crate::code;

const MAX_PASTE_MIB: usize = 16;

/// What a paste holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pasted {
    /// Levels to add, with their proofs: one from a code, and one or more from a text. The group
    /// has no lock.
    Levels(Group),
    /// A region to stamp or to keep. Its title is its name.
    Clip(Draft),
}

/// Why a paste is refused. The message is complete and fit for a player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PasteError {
    /// It has neither a code nor a level's text.
    #[error("there is no share code or level here: one starts `chkn`, the other `chickens 1`")]
    Nothing,
    /// The text ends before the code does.
    #[error("this share code is cut short: copy it again, to its very end")]
    CutShort,
    /// Part of the code has been changed, added or lost.
    #[error("this share code is damaged, or part of it is missing: copy it again, all of it")]
    Damaged,
    /// A later release made the code.
    #[error("this share code is of version {version}, which needs a newer release of the game")]
    Newer {
        /// The code's version.
        version: u32,
    },
    /// The code unpacks to more than any that is made.
    #[error("this share code unpacks to more than the limit of {} MiB", crate::packing::MAX_TEXT >> 20)]
    CodeTooLarge,
    /// The code is intact, but does not hold what a code should.
    #[error("this share code is invalid: {0}")]
    Invalid(String),
    /// The paste as a whole is too long to look through.
    #[error("this is over the limit of {MAX_PASTE_MIB} MiB for a paste: open it as a file")]
    TooLarge,
    /// It is a level's text, with a mistake in it.
    #[error("this level cannot be read: {0}")]
    Text(ParseError),
    /// It is the text of a locked group.
    #[error("this group is locked against editing: save it as a file, and open that")]
    Locked,
}

/// Reads whatever was pasted: the code of a level or a clip, or levels as text.
///
/// A code may be wrapped, spaced, quoted, in any letter case, and among other words. Of several,
/// the first intact one is taken. A text may follow other words, be quoted with `>`, and end at
/// a code fence.
///
/// # Errors
/// If there is neither, or it is damaged, too large, too new or locked.
pub fn paste(text: &str) -> Result<Pasted, PasteError> {
    if text.len() > MAX_PASTE_MIB << 20 {
        return Err(PasteError::TooLarge);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match level_text(&text).map(|levels| read_levels(&levels)) {
        Some(Ok(levels)) => Ok(levels),
        Some(Err(refusal)) => find_code(&text).or(Err(refusal)),
        None => find_code(&text),
    }
}

fn find_code(text: &str) -> Result<Pasted, PasteError> {
    // Mail may put initials before its `>`, and a chat a time and a name before its `>` or `:`.
    let unprefixed = text.lines().filter_map(|line| line.rsplit(['>', ':']).next());
    code::find(text.lines()).or_else(|refusal| code::find(unprefixed).or(Err(refusal)))
}

/// The text from its `chickens 1` line on. The lines before are left blank, and quoting marks
/// become spaces, so that an error gives the place in what was pasted.
fn level_text(text: &str) -> Option<String> {
    let unquoted = |line: &str| {
        let rest = line.trim_start_matches(|c: char| c.is_whitespace() || "\u{feff}>".contains(c));
        let indent = &line[..line.len() - rest.len()];
        indent.replace('\u{feff}', "").replace('>', " ") + rest + "\n"
    };
    let lines = text.lines().map(unquoted);
    let start = lines.clone().position(|line| is_header(&line))?;
    let body = lines.skip(start).take_while(|line| !line.trim_start().starts_with("```"));
    Some("\n".repeat(start) + &body.collect::<String>())
}

fn is_header(line: &str) -> bool {
    let words: Vec<_> = line.split('#').next().unwrap_or(line).split_whitespace().take(3).collect();
    matches!(words[..], [name, version]
        if name.eq_ignore_ascii_case("chickens") && version.parse::<u32>().is_ok())
}

fn read_levels(text: &str) -> Result<Pasted, PasteError> {
    let group: Group = text.parse().map_err(PasteError::Text)?;
    if group.lock.is_some() {
        Err(PasteError::Locked)
    } else if group.levels.is_empty() {
        Err(PasteError::Nothing)
    } else {
        Ok(Pasted::Levels(group))
    }
}
