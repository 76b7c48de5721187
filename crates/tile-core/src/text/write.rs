use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{self, Formatter};

use super::{LevelSet, SIGNATURE, VERSION, escape, legend::STANDARD};
use crate::{Cell, Level, Stack, Tile, windows_1252};

const MONSTERS_PER_LINE: usize = 12;

/// The text form, which [`parse`](super::parse) reads back exactly.
impl fmt::Display for LevelSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{SIGNATURE} {VERSION}")?;
        writeln!(f, "ruleset: {}", self.ruleset.to_string().to_lowercase())?;
        self.levels.iter().try_for_each(|level| {
            write_keys(f, level)?;
            write_map(f, level)
        })
    }
}

fn write_keys(f: &mut Formatter<'_>, level: &Level) -> fmt::Result {
    writeln!(f, "\nlevel: {}", level.number)?;
    let password = level.password.to_bytes().map(|byte| match byte {
        0 => "\0".into(),
        _ => windows_1252::decode(&[byte]),
    });
    let texts = [
        ("title", &level.title),
        ("author", &level.author),
        ("password", &password.concat()),
        ("hint", &level.hint),
    ];
    for (key, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
        if escape::is_plain(text) {
            writeln!(f, "{key}: {text}")?;
        } else {
            write!(f, "quoted {key}: ")?;
            escape::quote(f, text)?;
            writeln!(f)?;
        }
    }
    for (key, number) in [("time", level.time_limit), ("chips", level.chips_needed)] {
        if number > 0 {
            writeln!(f, "{key}: {number}")?;
        }
    }
    for (key, wires) in [("trap", &level.trap_wires), ("cloner", &level.clone_wires)] {
        wires
            .iter()
            .try_for_each(|wire| writeln!(f, "{key}: {} -> {}", wire.button, wire.target))?;
    }
    if level.monsters == level.monsters_in_reading_order() {
        return Ok(());
    }
    if level.monsters.is_empty() {
        return writeln!(f, "monsters: none");
    }
    level.monsters.chunks(MONSTERS_PER_LINE).try_for_each(|line| {
        let places: Vec<String> = line.iter().map(ToString::to_string).collect();
        writeln!(f, "monsters: {}", places.join(" "))
    })
}

fn write_map(f: &mut Formatter<'_>, level: &Level) -> fmt::Result {
    let mut symbols = Symbols::standard();
    let (mut width, mut height) = (0, 0);
    for cell in Cell::all() {
        let stack @ Stack { upper, lower } = level.stack(cell);
        if stack != Stack::default() {
            (width, height) = (width.max(cell.x() + 1), cell.y() + 1);
        }
        match symbols.add(stack) {
            Some(symbol) if lower == Tile::FLOOR => writeln!(f, "legend: {symbol} = {upper}")?,
            Some(symbol) => writeln!(f, "legend: {symbol} = {upper} / {lower}")?,
            None => {}
        }
    }
    writeln!(f, "map:")?;
    for y in 0..height {
        let cells = (0..width).filter_map(|x| Cell::new(x, y));
        let row: String = cells.map(|cell| symbols.of(level.stack(cell))).collect();
        // One more cell of floor keeps such a row from ending the map.
        writeln!(f, "  {row}{}", if row.eq_ignore_ascii_case("end") { "." } else { "" })?;
    }
    writeln!(f, "end")
}

/// The symbols of one map.
struct Symbols {
    by_tiles: BTreeMap<(Tile, Tile), char>,
    taken: BTreeSet<char>,
}

impl Symbols {
    fn standard() -> Self {
        Self {
            by_tiles: STANDARD.map(|(symbol, tile)| ((tile, Tile::FLOOR), symbol)).into(),
            taken: STANDARD.map(|(symbol, _)| symbol).into(),
        }
    }

    fn of(&self, stack: Stack) -> char {
        self.by_tiles[&(stack.upper, stack.lower)]
    }

    /// Gives a symbol to a stack that has none: for choice, one of its initials.
    fn add(&mut self, Stack { upper, lower }: Stack) -> Option<char> {
        if self.by_tiles.contains_key(&(upper, lower)) {
            return None;
        }
        let name = upper.to_string();
        let initials = name.split(' ').filter_map(|word| word.chars().next());
        let initials = initials.flat_map(|c| [c.to_ascii_lowercase(), c.to_ascii_uppercase()]);
        // Latin and Cyrillic have enough narrow letters for a map whose cells all differ.
        let letters = ('À'..='ɏ').chain('Ѐ'..='ԯ').chain('Ḁ'..='ỿ').chain('ɐ'..='ʯ');
        let spare = ('a'..='z').chain('A'..='Z').chain('!'..='~');
        let mut choices = initials.chain(spare).chain(letters.filter(|c| c.is_alphabetic()));
        let symbol = choices.find(|&symbol| self.taken.insert(symbol))?;
        self.by_tiles.insert((upper, lower), symbol);
        Some(symbol)
    }
}
