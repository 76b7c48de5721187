//! The lines of one level.

use alloc::{string::String, vec::Vec};

use super::{
    Cause, escape,
    legend::{Legend, Scope},
};
use crate::{Cell, Coordinates, Level, Password, Wire, windows_1252};

/// A level whose `end` has yet to come.
pub(super) struct Draft {
    /// The line that begins it.
    pub(super) line: usize,
    pub(super) level: Level,
    monsters: Option<Vec<Coordinates>>,
    next_row: Option<u8>,
}

impl Draft {
    pub(super) fn new(line: usize, number: u16) -> Self {
        Self { line, level: Level::new(number), monsters: None, next_row: None }
    }

    pub(super) const fn is_in_map(&self) -> bool {
        self.next_row.is_some()
    }

    pub(super) fn read_key(
        &mut self,
        key: &str,
        value: &str,
        legend: &mut Legend,
    ) -> Result<(), Cause> {
        let level = &mut self.level;
        match key {
            "time" => level.time_limit = number(value)?,
            "chips" => level.chips_needed = number(value)?,
            "trap" => level.trap_wires.push(wire(value)?),
            "cloner" => level.clone_wires.push(wire(value)?),
            "monsters" => read_places(value, self.monsters.get_or_insert_default())?,
            "legend" => legend.define(Scope::ThisLevel, value)?,
            "map" if value.is_empty() => self.next_row = Some(0),
            "map" => return Err(Cause::bad("the map's rows on the lines after \"map:\"", value)),
            _ => self.read_text(key, value)?,
        }
        Ok(())
    }

    fn read_text(&mut self, key: &str, value: &str) -> Result<(), Cause> {
        let quoted = key.strip_prefix("quoted ");
        let text = || match quoted {
            Some(_) => escape::unquote(value)
                .ok_or_else(|| Cause::bad(r#"text in quotes, such as "one\ntwo""#, value)),
            None => Ok(String::from(value)),
        };
        match quoted.map_or(key, str::trim_start) {
            "title" => self.level.title = text()?,
            "author" => self.level.author = text()?,
            "hint" => self.level.hint = text()?,
            "password" => {
                let bytes = windows_1252::encode(&text()?).and_then(|b| b.try_into().ok());
                let bytes = bytes.ok_or_else(|| Cause::bad("four characters", value))?;
                self.level.password = Password::from_bytes(bytes);
            }
            _ => return Err(Cause::UnknownKey(key.into())),
        }
        Ok(())
    }

    pub(super) fn read_row(&mut self, row: &str, legend: &Legend) -> Result<(), Cause> {
        let y = self.next_row.unwrap_or_default();
        for (x, symbol) in (0..).zip(row.chars().filter(|symbol| !symbol.is_whitespace())) {
            let cell = Cell::new(x, y).ok_or(Cause::MapTooLarge)?;
            let stack = legend.stack(symbol).ok_or(Cause::UnknownSymbol { symbol, x })?;
            self.level.upper[cell] = stack.upper;
            self.level.lower[cell] = stack.lower;
        }
        self.next_row = Some(y + 1);
        Ok(())
    }

    pub(super) fn finish(self) -> Level {
        let monsters = self.monsters.unwrap_or_else(|| self.level.monsters_in_reading_order());
        Level { monsters, ..self.level }
    }
}

pub(super) fn number(value: &str) -> Result<u16, Cause> {
    value.parse().map_err(|_| Cause::bad("a number from 0 to 65535", value))
}

fn coordinates(value: &str) -> Result<Coordinates, Cause> {
    let parse = || {
        let (x, y) = value.split_once(',')?;
        Some(Coordinates { x: x.trim().parse().ok()?, y: y.trim().parse().ok()? })
    };
    parse().ok_or_else(|| Cause::bad("a place such as 3,14", value.trim()))
}

/// Spaces part one place from the next, unless they stand beside its comma.
fn read_places(value: &str, places: &mut Vec<Coordinates>) -> Result<(), Cause> {
    if !value.eq_ignore_ascii_case("none") {
        let closed_up = value.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        for place in closed_up.split_whitespace() {
            places.push(coordinates(place)?);
        }
    }
    Ok(())
}

fn wire(value: &str) -> Result<Wire, Cause> {
    let ends = value.split_once("->");
    let (button, target) = ends.ok_or_else(|| Cause::bad("a wire such as 1,2 -> 3,4", value))?;
    Ok(Wire { button: coordinates(button)?, target: coordinates(target)? })
}
