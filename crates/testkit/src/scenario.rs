//! Small tile games, drawn as text, for testing one rule at a time.

use core_sim::Status;
use tile_core::{Cell, Cues, Direction, Event, Input, Level, Outcome, Start, Tile, TileGame, text};

/// The cell at these coordinates.
pub fn at(x: u8, y: u8) -> Cell {
    Cell::new(x, y).expect("a cell on the map")
}

/// The tile of this name.
pub fn tile(name: &str) -> Tile {
    name.parse().expect("a tile's name")
}

/// A level in the text form, less the lines before its keys and the `end` after its map.
pub fn level(keys_and_map: &str) -> Level {
    let text = format!("chicken-and-chips tiles 1\nlevel: 1\n{keys_and_map}\nend");
    text::parse(&text).unwrap_or_else(|error| panic!("{error}")).levels.remove(0)
}

/// A game in play, and the events of its latest tick.
#[derive(Clone, Debug)]
pub struct Scenario<G> {
    /// The game.
    pub game: G,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
}

impl<G: TileGame> Scenario<G> {
    /// A game on a [`level`], with the default start.
    pub fn new(keys_and_map: &str) -> Self {
        Self::starting(&level(keys_and_map), Start::default())
    }

    /// A game on any level, with any start.
    pub fn starting(level: &Level, start: Start) -> Self {
        Self { game: G::new(level, &start).expect("a playable level"), events: Vec::new() }
    }

    /// Plays one tick.
    pub fn step(&mut self, input: impl Into<Input>) -> &mut Self {
        self.events.clear();
        self.game.step(&input.into(), &mut self.events);
        self
    }

    /// Plays so many ticks without giving a command.
    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.step(Input::Keep);
        }
        self
    }

    /// Gives each direction in turn, four ticks apart, which is Chip's walking pace.
    pub fn walk(&mut self, directions: &[Direction]) -> &mut Self {
        for &direction in directions {
            self.step(direction).wait(3);
        }
        self
    }

    /// The cues raised in the latest tick.
    pub fn cues(&self) -> Cues {
        let sounds = self.events.iter().filter_map(|event| match event {
            Event::Sound(cue, _) => Some(*cue),
            _ => None,
        });
        sounds.collect()
    }

    /// Where the game stands.
    pub fn status(&self) -> Status<Outcome> {
        self.game.status()
    }
}
