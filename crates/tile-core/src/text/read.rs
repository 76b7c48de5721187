use alloc::{string::String, vec::Vec};

use super::{Cause, Error, LevelSet, SIGNATURE, VERSION, legend::Legend};
use crate::{Cell, Coordinates, Level, Ruleset, Stack, Tile, Wire};

/// Reads a text file of levels.
///
/// # Errors
/// At the first line that is wrong.
pub fn parse(text: &str) -> Result<LevelSet, Error> {
    let mut reader = Reader::default();
    let mut line = 1;
    for (index, content) in text.trim_start_matches('\u{FEFF}').lines().enumerate() {
        line = index + 1;
        reader.read(line, content.trim()).map_err(|cause| Error { line, cause })?;
    }
    match reader {
        Reader { draft: Some(draft), .. } => {
            Err(Error { line: draft.line, cause: Cause::Unfinished })
        }
        Reader { signed: false, .. } => Err(Error { line, cause: Cause::NoSignature }),
        Reader { set, .. } if set.levels.is_empty() => Err(Error { line, cause: Cause::NoLevels }),
        Reader { set, .. } => Ok(set),
    }
}

struct Reader {
    signed: bool,
    /// Entries that come before the first level hold for all.
    legend: Legend,
    draft: Option<Draft>,
    set: LevelSet,
}

impl Default for Reader {
    fn default() -> Self {
        let set = LevelSet { ruleset: Ruleset::Ms, levels: Vec::new() };
        Self { signed: false, legend: Legend::standard(), draft: None, set }
    }
}

impl Reader {
    fn read(&mut self, line: usize, content: &str) -> Result<(), Cause> {
        if content.is_empty() {
            return Ok(());
        }
        if let Some(draft) = &mut self.draft
            && let Some(y) = draft.next_row
        {
            if !content.eq_ignore_ascii_case("end") {
                return draft.read_row(y, content);
            }
            self.set.levels.extend(self.draft.take().map(Draft::finish));
            return Ok(());
        }
        if content.starts_with('#') {
            return Ok(());
        }
        if !self.signed {
            self.signed = true;
            return check_signature(content);
        }
        let (key, value) = content.split_once(':').unwrap_or((content, ""));
        let (key, value) = (key.trim().to_ascii_lowercase(), value.trim());
        match (&mut self.draft, key.as_str()) {
            (Some(draft), _) => draft.read_key(key, value)?,
            (None, "level") => {
                let (level, legend) = (Level::new(number(value)?), self.legend.clone());
                self.draft = Some(Draft { line, level, legend, monsters: None, next_row: None });
            }
            (None, "legend") => define(&mut self.legend, value)?,
            (None, "ruleset") => self.set.ruleset = ruleset(value)?,
            (None, _) => return Err(Cause::UnknownKey(key)),
        }
        Ok(())
    }
}

/// A level whose `end` has yet to come.
struct Draft {
    line: usize,
    level: Level,
    legend: Legend,
    monsters: Option<Vec<Coordinates>>,
    next_row: Option<u8>,
}

impl Draft {
    fn read_key(&mut self, key: String, value: &str) -> Result<(), Cause> {
        let level = &mut self.level;
        match key.as_str() {
            "title" => level.title = value.into(),
            "author" => level.author = value.into(),
            "hint" => level.hint = value.into(),
            "password" => {
                level.password = value.parse().map_err(|_| bad("four characters", value))?;
            }
            "time" => level.time_limit = number(value)?,
            "chips" => level.chips_needed = number(value)?,
            "trap" => level.trap_wires.push(wire(value)?),
            "cloner" => level.clone_wires.push(wire(value)?),
            "monsters" => {
                let list = self.monsters.get_or_insert_default();
                if !value.eq_ignore_ascii_case("none") {
                    for place in value.split_whitespace() {
                        list.push(coordinates(place)?);
                    }
                }
            }
            "legend" => define(&mut self.legend, value)?,
            "map" => self.next_row = Some(0),
            _ => return Err(Cause::UnknownKey(key)),
        }
        Ok(())
    }

    fn read_row(&mut self, y: u8, row: &str) -> Result<(), Cause> {
        for (x, symbol) in (0..).zip(row.chars().filter(|symbol| !symbol.is_whitespace())) {
            let cell = Cell::new(x, y).ok_or(Cause::MapTooLarge)?;
            let stack = self.legend.stack(symbol).ok_or(Cause::UnknownSymbol { symbol, x })?;
            self.level.upper[cell] = stack.upper;
            self.level.lower[cell] = stack.lower;
        }
        self.next_row = Some(y + 1);
        Ok(())
    }

    fn finish(self) -> Level {
        let monsters = self.monsters.unwrap_or_else(|| self.level.monsters_in_reading_order());
        Level { monsters, ..self.level }
    }
}

fn check_signature(line: &str) -> Result<(), Cause> {
    let words = line.split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_lowercase();
    match words.strip_prefix(SIGNATURE).and_then(|version| version.trim().parse().ok()) {
        Some(1..=VERSION) => Ok(()),
        Some(0) | None => Err(Cause::NoSignature),
        Some(newer) => Err(Cause::Newer(newer)),
    }
}

fn bad(expected: &'static str, found: &str) -> Cause {
    Cause::BadValue { expected, found: found.into() }
}

fn number(value: &str) -> Result<u16, Cause> {
    value.parse().map_err(|_| bad("a number from 0 to 65535", value))
}

fn ruleset(value: &str) -> Result<Ruleset, Cause> {
    match value.to_ascii_lowercase().as_str() {
        "ms" => Ok(Ruleset::Ms),
        "lynx" => Ok(Ruleset::Lynx),
        _ => Err(bad("ms or lynx", value)),
    }
}

fn coordinates(value: &str) -> Result<Coordinates, Cause> {
    let parse = || {
        let (x, y) = value.split_once(',')?;
        Some(Coordinates { x: x.trim().parse().ok()?, y: y.trim().parse().ok()? })
    };
    parse().ok_or_else(|| bad("a place such as 3,14", value.trim()))
}

fn wire(value: &str) -> Result<Wire, Cause> {
    let ends = value.split_once("->");
    let (button, target) = ends.ok_or_else(|| bad("a wire such as 1,2 -> 3,4", value))?;
    Ok(Wire { button: coordinates(button)?, target: coordinates(target)? })
}

fn define(legend: &mut Legend, value: &str) -> Result<(), Cause> {
    let mut chars = value.chars();
    let (symbol, tiles) = chars
        .next()
        .zip(chars.as_str().trim_start().strip_prefix('='))
        .ok_or_else(|| bad("an entry such as x = block / water", value))?;
    let stack = match tiles.split_once('/') {
        Some((upper, lower)) => Stack { upper: upper.parse()?, lower: lower.parse()? },
        None => Stack { upper: tiles.parse()?, lower: Tile::FLOOR },
    };
    legend.define(symbol, stack);
    Ok(())
}
