use alloc::{string::String, vec::Vec};
use core::mem;

use super::{
    Cause, Damaged, Error, LevelSet, SIGNATURE, Salvage, VERSION,
    draft::{Draft, number},
    legend::{Legend, Scope},
};
use crate::{Ruleset, limits};

/// Reads a text file of levels.
///
/// # Errors
/// At the first line that is wrong.
pub fn parse(text: &str) -> Result<LevelSet, Error> {
    let Salvage { ruleset, levels } = salvage(text)?;
    let levels = levels.into_iter().map(|level| level.map_err(|damaged| damaged.error));
    Ok(LevelSet { ruleset, levels: levels.collect::<Result<_, _>>()? })
}

/// Reads a text file of levels, where a wrong line costs only the level that it is in.
///
/// # Errors
/// If a line before the first level is wrong, or there are no levels or too many.
pub fn salvage(text: &str) -> Result<Salvage, Error> {
    let set = Salvage { ruleset: Ruleset::Ms, levels: Vec::new() };
    let mut reader = Reader { state: State::Unsigned, legend: Legend::standard(), set };
    let mut line = 1;
    for (index, content) in text.trim_start_matches('\u{FEFF}').lines().enumerate() {
        line = index + 1;
        let content = content.trim();
        if let Err(cause) = reader.read(line, content) {
            reader.recover(Error { line, cause }, content)?;
        }
        if reader.set.levels.len() > limits::LEVELS {
            return Err(Error { line, cause: Cause::TooManyLevels });
        }
    }
    match reader.state {
        State::Unsigned => return Err(Error { line, cause: Cause::NoSignature }),
        State::Head => return Err(Error { line, cause: Cause::NoLevels }),
        State::Level(ref draft) => {
            reader.give_up(Error { line: draft.line, cause: Cause::Unfinished });
        }
        State::Between | State::Skipping => {}
    }
    Ok(reader.set)
}

struct Reader {
    state: State,
    legend: Legend,
    set: Salvage,
}

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
enum State {
    Unsigned,
    /// Before the first level.
    Head,
    Level(Draft),
    Between,
    /// In the rest of a damaged level.
    Skipping,
}

impl Reader {
    fn read(&mut self, line: usize, content: &str) -> Result<(), Cause> {
        match &mut self.state {
            _ if content.is_empty() => {}
            State::Level(draft) if draft.is_in_map() => {
                if !content.eq_ignore_ascii_case("end") {
                    return draft.read_row(content, &self.legend);
                }
                if let State::Level(draft) = mem::replace(&mut self.state, State::Between) {
                    self.set.levels.push(Ok(draft.finish()));
                }
            }
            _ if content.starts_with('#') => {}
            State::Unsigned => {
                check_signature(content)?;
                self.state = State::Head;
            }
            State::Skipping if content.eq_ignore_ascii_case("end") => self.state = State::Between,
            State::Skipping if split(content).0 != "level" => {}
            State::Level(draft) => {
                let (key, value) = split(content);
                draft.read_key(&key, value, &mut self.legend)?;
            }
            State::Head | State::Between | State::Skipping => self.read_set_key(line, content)?,
        }
        Ok(())
    }

    fn read_set_key(&mut self, line: usize, content: &str) -> Result<(), Cause> {
        let (key, value) = split(content);
        match key.as_str() {
            "level" => {
                // From here on, a wrong line is a level's and not the whole file's.
                self.state = State::Between;
                self.legend.begin_level();
                self.state = State::Level(Draft::new(line, number(value)?));
            }
            "legend" => self.legend.define(Scope::AllThatFollow, value)?,
            "ruleset" => self.set.ruleset = ruleset(value)?,
            _ => return Err(Cause::UnknownKey(key)),
        }
        Ok(())
    }

    fn recover(&mut self, error: Error, content: &str) -> Result<(), Error> {
        match &self.state {
            State::Unsigned | State::Head => return Err(error),
            // The fault is the missing `end`, and the level that begins here may be whole.
            State::Level(draft) if split(content).0 == "level" => {
                self.give_up(Error { line: draft.line, cause: Cause::Unfinished });
                if let Err(cause) = self.read(error.line, content) {
                    self.give_up(Error { cause, ..error });
                }
            }
            _ => self.give_up(error),
        }
        Ok(())
    }

    fn give_up(&mut self, error: Error) {
        let (number, title) = match mem::replace(&mut self.state, State::Skipping) {
            State::Level(draft) => (Some(draft.level.number), draft.level.title),
            _ => (None, String::new()),
        };
        self.set.levels.push(Err(Damaged { number, title, error }));
    }
}

/// A line's key, in lower case, and its value.
fn split(content: &str) -> (String, &str) {
    let (key, value) = content.split_once(':').unwrap_or((content, ""));
    (key.trim().to_ascii_lowercase(), value.trim())
}

fn check_signature(line: &str) -> Result<(), Cause> {
    let words = line.split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_lowercase();
    match words.strip_prefix(SIGNATURE).and_then(|version| version.trim().parse().ok()) {
        Some(1..=VERSION) => Ok(()),
        Some(0) | None => Err(Cause::NoSignature),
        Some(newer) => Err(Cause::Newer(newer)),
    }
}

fn ruleset(value: &str) -> Result<Ruleset, Cause> {
    match value.to_ascii_lowercase().as_str() {
        "ms" => Ok(Ruleset::Ms),
        "lynx" => Ok(Ruleset::Lynx),
        _ => Err(Cause::bad("ms or lynx", value)),
    }
}
