//! SuperCC's move strings (F5.2).
//!
//! ```
//! use tile_core::{Ruleset, Start, route::Route};
//!
//! let route = Route::parse("RRU", Ruleset::Ms)?;
//! assert_eq!(route.to_string(), "r-r-u-");
//! let solution = route.solution(Start::default()).unwrap();
//! assert_eq!(solution.moves[2].tick.get(), 8);
//! # Ok::<(), tile_core::route::Error>(())
//! ```

mod read;
mod spell;
mod write;

use alloc::vec::Vec;

use core_sim::Tick;
pub use read::{Cause, Error};
pub use write::Unwritable;

use crate::{
    Cell, Command,
    Direction::{East, North, South, West},
    Directions, Input, Level, Move, Ruleset, Solution, Start, TileGame,
};

/// Each direction's character, and the capital that stands for it with its filler.
const ARROWS: [(char, char, Directions); 9] = [
    ('-', '_', Directions::NONE),
    ('u', 'U', Directions::of(&[North])),
    ('l', 'L', Directions::of(&[West])),
    ('d', 'D', Directions::of(&[South])),
    ('r', 'R', Directions::of(&[East])),
    ('↖', '⇖', Directions::of(&[North, West])),
    ('↙', '⇙', Directions::of(&[South, West])),
    ('↘', '⇘', Directions::of(&[South, East])),
    ('↗', '⇗', Directions::of(&[North, East])),
];
/// Begins a click that is relative to Chip.
const RELATIVE_CLICK: char = '\u{1}';
const VIEW_SIDE: u8 = 9;
const TICKS_PER_MOVE: u64 = 4;

/// The input for each unit of time: a tick under the Lynx rules, and two under the MS rules.
///
/// It prints as a move string.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    ruleset: Ruleset,
    units: Vec<Unit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Unit {
    /// No direction is a wait.
    Go(Directions),
    ClickRelative(crate::Offset),
    /// A click on the cell of the view with this number, in reading order.
    ClickInView(u8),
}

impl Unit {
    const WAIT: Self = Self::Go(Directions::NONE);
}

const fn ticks_per_unit(ruleset: Ruleset) -> u64 {
    match ruleset {
        Ruleset::Ms => 2,
        Ruleset::Lynx => 1,
    }
}

impl Route {
    /// The rules that it is for.
    pub const fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// The ticks that its units take.
    pub const fn length(&self) -> Tick {
        Tick::new(self.units.len() as u64 * ticks_per_unit(self.ruleset))
    }

    /// The time that SuperCC would store with it in a solution file.
    pub const fn time(&self) -> Tick {
        let units = self.units.len() as u64;
        Tick::new(match self.ruleset {
            Ruleset::Ms => 2 * units.saturating_sub(1),
            Ruleset::Lynx => units,
        })
    }

    /// The route as a solution, unless it clicks in the view: where such a click lands depends on
    /// the level, which [`solution_on`](Self::solution_on) takes.
    pub fn solution(&self, start: Start) -> Option<Solution> {
        let moves = self.inputs().map(|(tick, unit)| {
            let command = match unit {
                Unit::Go(directions) => Command::Go(directions),
                Unit::ClickRelative(offset) => Command::ClickRelative(offset),
                Unit::ClickInView(_) => return None,
            };
            Some(Move { tick, command })
        });
        Some(Solution::new(start, moves.collect::<Option<_>>()?, self.time()))
    }

    /// The route as a solution of `level`, which is played to see where each click lands.
    ///
    /// # Errors
    /// If the rules refuse the level.
    pub fn solution_on<G: TileGame>(
        &self,
        level: &Level,
        start: Start,
    ) -> Result<Solution, G::Error> {
        let mut game = G::new(level, &start)?;
        let mut moves = Vec::new();
        for (tick, unit) in self.inputs() {
            while game.tick() < tick && !game.status().is_over() {
                game.step(&Input::Keep, &mut ());
            }
            let command = match unit {
                Unit::Go(directions) => Command::Go(directions),
                Unit::ClickRelative(offset) => Command::ClickRelative(offset),
                Unit::ClickInView(place) => Command::Click(in_view(game.player().cell, place)),
            };
            game.step(&Input::Give(command), &mut ());
            moves.push(Move { tick, command });
        }
        Ok(Solution::new(start, moves, self.time()))
    }

    /// The units that are not waits, with their ticks.
    fn inputs(&self) -> impl Iterator<Item = (Tick, Unit)> {
        let ticks = (0..).map(|unit| Tick::new(unit * ticks_per_unit(self.ruleset)));
        ticks.zip(self.units.iter().copied()).filter(|&(_, unit)| unit != Unit::WAIT)
    }
}

/// The view is centred on Chip, except near the edge of the map.
fn in_view(chip: Cell, place: u8) -> Cell {
    let first = |centre: u8| centre.saturating_sub(VIEW_SIDE / 2).min(Cell::SIDE - VIEW_SIDE);
    Cell::new(first(chip.x()) + place % VIEW_SIDE, first(chip.y()) + place / VIEW_SIDE)
        .unwrap_or(chip)
}
