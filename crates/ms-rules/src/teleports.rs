//! The search for a teleport's way out (M9).

use core_sim::Sink;
use tile_core::{Cell, Cue, Event, Tile};

use crate::{Game, heading::Heading, move_test::Test, tiles::Entrant};

impl Game {
    /// The landing cell: the first candidate that `passes`, or else the one `entered` (M9.2).
    #[inline]
    fn search(&mut self, entered: Cell, mut passes: impl FnMut(&mut Self, Cell) -> bool) -> Cell {
        let count = self.fixtures.teleports.len();
        let start = self.fixtures.teleports.partition_point(|&cell| cell < entered);
        for index in (0..start).rev().chain((start + 1..count).rev()) {
            let cell = self.fixtures.teleports[index];
            if self.map[cell].top.is_unmarked(Tile::TELEPORT) && passes(self, cell) {
                return cell;
            }
        }
        entered
    }

    /// Chip's landing cell (M8.2.5).
    #[inline(never)]
    pub(crate) fn teleport_chip(
        &mut self,
        entered: Cell,
        heading: Heading,
        events: &mut impl Sink<Event>,
    ) -> Cell {
        let origin = self.chip.cell;
        let landing = self.search(entered, |game, candidate| {
            game.chip.cell = candidate;
            game.test_chip(heading, Test::Exit, events).is_some()
        });
        self.chip.cell = origin;
        events.emit(Event::Sound(Cue::Teleport, landing));
        if self.map[landing].terrain().is(Tile::BLOCK) {
            self.chip.facing = self.chip.last_slide; // M9.5
        }
        landing
    }

    pub(crate) fn teleport_block(&mut self, entered: Cell, heading: Heading) -> Cell {
        self.search(entered, |game, candidate| {
            heading.target(candidate).is_some_and(|target| game.map.admits_block(target, heading))
        })
    }

    /// Fire refuses no monster here (M9.3).
    pub(crate) fn teleport_monster(&mut self, entered: Cell, heading: Heading) -> Cell {
        self.search(entered, |game, candidate| {
            let target = heading.target(candidate);
            target.is_some_and(|target| game.map.admits_monster(target, heading, Entrant::Monster))
        })
    }
}
