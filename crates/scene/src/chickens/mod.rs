//! The board of Chickens.
//!
//! A [`Scene`] gives the stamps of one game. Each camera adds its own [`backdrop`] and
//! [`EdgeDots`]. What any of them costs a frame follows the view, and not the level.

mod backdrop;
mod blocks;
mod board;
mod bulges;
mod depth;
mod describe;
mod edge_dots;
mod fittings;
mod flow;
mod frame;
mod objects;
mod overview;
mod picture;
mod pipes;
mod pointing;
mod schematic;
mod sparks;
mod trail;

use std::time::Duration;

pub use backdrop::backdrop;
pub use board::Board;
use chickens_sim::{Draft, Event, Game, Level};
pub use describe::{Description, describe};
pub use edge_dots::EdgeDots;
pub use frame::Frame;
pub use overview::overview;
pub use picture::picture;
pub use schematic::{Schematic, Sheet};

use self::{flow::Flow, sparks::Sparks, trail::Twins};
use crate::{Key, Stamp, View};

/// The blocks in view of a level before play, which may be unfinished, in no set order.
pub fn plan(level: &Draft, frame: &Frame<'_>) -> Vec<(Key, Stamp)> {
    Board::Draft(level).stamps(frame)
}

/// The look of one game, with the effects that are in flight.
#[derive(Clone, Debug)]
pub struct Scene {
    twins: Twins,
    flow: Flow,
    sparks: Sparks,
}

impl Scene {
    /// A scene for games of `level`. This alone looks through the whole level.
    pub fn new(level: &Level) -> Self {
        let (grid, twins) = (&level.draft().grid, Twins::of(&level.draft().grid));
        Self { flow: Flow::of(grid, |pos| twins.twin_of(pos)), twins, sparks: Sparks::default() }
    }

    /// Starts the effects of whichever events are in or near `view`.
    pub fn observe<'a>(
        &mut self,
        game: &Game,
        events: impl IntoIterator<Item = &'a Event>,
        view: View,
    ) {
        for event in events {
            self.sparks.observe(game, event, view);
        }
    }

    /// Moves the effects on.
    pub fn advance(&mut self, elapsed: Duration) {
        self.sparks.advance(elapsed.as_secs_f32());
    }

    /// Drops the effects, as on a restart or a rewind.
    pub fn clear(&mut self) {
        self.sparks.clear();
    }

    /// All that is in view, in no set order.
    pub fn stamps(&self, game: &Game, frame: &Frame<'_>) -> Vec<(Key, Stamp)> {
        let mut stamps = Board::Game(game).stamps(frame);
        trail::draw(game, &self.twins, &self.flow, frame, &mut stamps);
        pointing::draw(game, frame, &mut stamps);
        self.sparks.draw(frame, &mut stamps);
        stamps
    }
}
