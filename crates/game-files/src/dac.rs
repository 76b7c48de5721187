//! A set's configuration (F2).

use tile_core::Ruleset;

use crate::{
    Cause, Error, Place, Warning, decode_text, encoding::significant_lines, source::Source,
};

const KEYS: [&str; 6] =
    ["file", "ruleset", "lastlevel", "usepasswords", "fixlynx", "fileinsetsdir"];

/// How a DAC says to play its set (F2.2). A set without one has the defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The rules to play by, if it names any.
    pub ruleset: Option<Ruleset>,
    /// The number of the level that ends the set, if that is not the last (F8.4).
    pub last_level: Option<u16>,
    /// Whether levels have to be unlocked (F8.1).
    pub use_passwords: bool,
    /// Whether Microsoft's original set is to be turned back into Atari's (F2.4).
    pub fix_lynx: bool,
    /// Whether the level file is looked for beside the DAC first, rather than in `../data`.
    pub file_in_sets_dir: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            ruleset: None,
            last_level: None,
            use_passwords: true,
            fix_lynx: false,
            file_in_sets_dir: false,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Dac {
    /// The level file's name, and the line that gives it.
    pub(crate) file: (String, usize),
    pub(crate) settings: Settings,
    pub(crate) warnings: Vec<Warning>,
}

pub(crate) fn has_known_key(line: &str) -> bool {
    let is_known = |key: &str| KEYS.iter().any(|known| known.eq_ignore_ascii_case(key.trim()));
    line.split_once('=').is_some_and(|(key, _)| is_known(key))
}

impl Dac {
    pub(crate) fn parse(source: &Source<'_>) -> Result<Self, Error> {
        let (mut file, mut settings, mut warnings) = (None, Settings::default(), Vec::new());
        for (number, line) in significant_lines(&decode_text(&source.bytes)) {
            let error = |why: String| source.error(Cause::Malformed(why)).at(Place::Line(number));
            let (key, value) = line
                .split_once('=')
                .ok_or_else(|| error(format!("expected key=value, but found \"{line}\"")))?;
            let (key, value) = (key.trim().to_ascii_lowercase(), unquoted(value.trim()));
            if key == "file" {
                let name = value.rsplit(['/', '\\']).next().unwrap_or_default();
                if name.is_empty() {
                    return Err(error("file= names no level file".into()));
                }
                if name != value && warnings.is_empty() {
                    let why = format!("file= takes a name, not a path, so \"{name}\" is used");
                    warnings.push(error(why).into());
                }
                file = Some((name.to_owned(), number));
            } else {
                settings.set(&key, value).map_err(error)?;
            }
        }
        let no_file = || source.error(Cause::Malformed("it has no line file=NAME".into()));
        Ok(Self { file: file.ok_or_else(no_file)?, settings, warnings })
    }
}

fn unquoted(value: &str) -> &str {
    value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(value)
}

impl Settings {
    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let word = value.split_whitespace().next().unwrap_or_default();
        let bad = |expected: &str| format!("{key} must be {expected}, but is \"{word}\"");
        let yes = || match word.chars().next() {
            Some(first) => Ok(!first.eq_ignore_ascii_case(&'n')),
            None => Err(bad("y or n")),
        };
        match key {
            "ruleset" => self.ruleset = Some(ruleset(word).ok_or_else(|| bad("ms or lynx"))?),
            "lastlevel" => {
                let number = word.parse().ok().filter(|&number| number > 0);
                self.last_level = Some(number.ok_or_else(|| bad("a number from 1 to 65535"))?);
            }
            "usepasswords" => self.use_passwords = yes()?,
            "fixlynx" => self.fix_lynx = yes()?,
            "fileinsetsdir" => self.file_in_sets_dir = yes()?,
            _ => return Err(format!("\"{key}\" is not one of the keys {}", KEYS.join(", "))),
        }
        Ok(())
    }
}

/// The ruleset of this name, in any letter case.
pub(crate) fn ruleset(name: &str) -> Option<Ruleset> {
    Ruleset::ALL.into_iter().find(|ruleset| ruleset.to_string().eq_ignore_ascii_case(name))
}
