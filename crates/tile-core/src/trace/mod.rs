//! Traces: all that changes on each tick of a solution, as text that engines can be compared by.
//! The manual's page on traces defines the format.

mod occupants;

use alloc::{string::String, vec, vec::Vec};
use core::fmt::{self, Write};

use core_sim::Tick;

use self::occupants::Occupants;
use crate::{
    Boots, Cell, Death, Inventory, Key, Level, Outcome, Ruleset, Solution, Stack, TileGame,
};

/// Plays `solution` and writes the level's whole trace, from `level` to `end`.
///
/// # Errors
/// If writing fails. A level that the rules refuse is not an error, but a trace of two lines.
pub fn write<G: TileGame>(out: &mut impl Write, level: &Level, solution: &Solution) -> fmt::Result {
    let pedantic = solution.start.pedantic;
    let Ok(mut game) = G::new(level, &solution.start) else {
        return write_invalid(out, level.number, G::RULESET, pedantic);
    };
    write_heading(out, level.number, G::RULESET, pedantic)?;
    let mut seen = Seen::default();
    let mut items = String::new();
    seen.update(&game, &mut items)?;
    writeln!(out, "start{items}")?;

    let last_move = solution.moves.last().map_or(Tick::ZERO, |last| last.tick);
    let last_tick = last_move.max(solution.time.next());
    let mut moves = solution.feed();
    loop {
        let tick = game.tick();
        game.step(&moves.input(tick), &mut ());
        items.clear();
        seen.update(&game, &mut items)?;
        if !items.is_empty() {
            writeln!(out, "{tick}{items}")?;
        }
        return match game.status().outcome() {
            Some(Outcome::Won { time }) => writeln!(out, "end won tick={tick} time={time}"),
            Some(Outcome::Lost(death)) => writeln!(out, "end lost {} tick={tick}", cause(death)),
            None if tick >= last_tick => writeln!(out, "end unfinished tick={tick}"),
            None => continue,
        };
    }
}

/// Writes the trace of a level that cannot be played.
///
/// # Errors
/// If writing fails.
pub fn write_invalid(
    out: &mut impl Write,
    number: u16,
    ruleset: Ruleset,
    pedantic: bool,
) -> fmt::Result {
    write_heading(out, number, ruleset, pedantic)?;
    writeln!(out, "end invalid")
}

fn write_heading(out: &mut impl Write, number: u16, rules: Ruleset, pedantic: bool) -> fmt::Result {
    let rules = match rules {
        Ruleset::Ms => "ms",
        Ruleset::Lynx if pedantic => "lynx-pedantic",
        Ruleset::Lynx => "lynx",
    };
    writeln!(out, "level {number} {rules}")
}

const fn cause(death: Death) -> &'static str {
    match death {
        Death::Drowned => "drowned",
        Death::Burned => "burned",
        Death::Bombed => "bombed",
        Death::Collided => "collided",
        Death::OutOfTime => "timeout",
    }
}

/// The state that the lines so far add up to.
struct Seen {
    chips: Option<i16>,
    inventory: Option<Inventory>,
    map: Vec<Stack>,
    occupants: Occupants,
}

impl Default for Seen {
    fn default() -> Self {
        let map = vec![Stack::default(); Cell::COUNT];
        Self { chips: None, inventory: None, map, occupants: Occupants::default() }
    }
}

impl Seen {
    /// Catches up with `game`, writing a space and an item for each difference.
    fn update<G: TileGame>(&mut self, game: &G, items: &mut String) -> fmt::Result {
        let chips = game.chips_needed();
        if self.chips.replace(chips) != Some(chips) {
            write!(items, " chips={chips}")?;
        }
        self.update_inventory(game.inventory(), items)?;
        for (cell, seen) in Cell::all().zip(&mut self.map) {
            let stack = game.stack(cell);
            if stack != *seen {
                *seen = stack;
                write!(items, " {cell}={:02X}", stack.upper.index())?;
                if G::RULESET == Ruleset::Ms {
                    write!(items, "/{:02X}", stack.lower.index())?;
                }
            }
        }
        match G::RULESET {
            Ruleset::Ms => Ok(()),
            Ruleset::Lynx => self.occupants.update(game, items),
        }
    }

    fn update_inventory(&mut self, now: Inventory, items: &mut String) -> fmt::Result {
        let before = self.inventory.replace(now);
        let keys = |inventory: Inventory| Key::ALL.map(|key| inventory.keys(key));
        if before.map(keys) != Some(keys(now)) {
            let [blue, red, green, yellow] = keys(now);
            write!(items, " keys={blue},{red},{green},{yellow}")?;
        }
        let boots = |inventory: Inventory| Boots::ALL.map(|boots| u8::from(inventory.has(boots)));
        if before.map(boots) != Some(boots(now)) {
            let [flippers, fire, skates, suction] = boots(now);
            write!(items, " boots={flippers},{fire},{skates},{suction}")?;
        }
        Ok(())
    }
}
