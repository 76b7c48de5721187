use alloc::vec::Vec;

use core_sim::Status;

use crate::{Event, Level, Move, Outcome, Solution, TileGame};

impl Solution {
    /// What Tile World would record of the same game (F4.6): the commands that the rules took,
    /// with every click relative to Chip, and after a win the true time.
    ///
    /// # Errors
    /// If the rules refuse the level.
    pub fn recorded<G: TileGame>(&self, level: &Level) -> Result<Self, G::Error> {
        let mut game = G::new(level, &self.start)?;
        let end = self.to_replay::<G>().end();
        let (mut feed, mut moves, mut events) = (self.feed(), Vec::new(), Vec::new());
        while game.tick() < end && !game.status().is_over() {
            let tick = game.tick();
            game.step(&feed.input(tick), &mut events);
            moves.extend(events.drain(..).filter_map(|event| match event {
                Event::Recorded(command) => Some(Move { tick, command }),
                Event::Sound(..) => None,
            }));
        }
        let time = match game.status() {
            Status::Over(Outcome::Won { time }) | Status::Decided(Outcome::Won { time }) => time,
            _ => self.time,
        };
        Ok(Self::new(self.start, moves, time))
    }
}
