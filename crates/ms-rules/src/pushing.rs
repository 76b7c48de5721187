//! Chip pushing blocks (M7).

use core_sim::Sink;
use tile_core::{Cell, Event, Tile};

use crate::{Game, actors::Mover, buttons::Press, heading::Heading, move_test::Test};

impl Game {
    /// Pushes at `cell`, and says whether the block moved (M7.1, and M9.3 for an exit test).
    #[inline(never)]
    pub(crate) fn push(
        &mut self,
        cell: Cell,
        heading: Heading,
        test: Test,
        events: &mut impl Sink<Event>,
    ) -> bool {
        let Some(who) = self.block_at(cell) else { return false };
        let press = match test {
            Test::Exit => Press::AtOnce,
            Test::Move => {
                let slide = self.blocks[who].slide.map(Heading::from);
                if slide == Some(heading) || slide == Some(heading.back()) {
                    return false;
                }
                let bottom = &mut self.map[cell].bottom;
                if bottom.is(Tile::BLOCK) {
                    bottom.replace(Tile::FLOOR);
                }
                Press::Waiting
            }
        };
        let moved = self.attempt_block(who, heading, press, events);
        if !moved {
            self.stop_sliding(Mover::Block(who)); // A ram.
        }
        moved
    }
}
