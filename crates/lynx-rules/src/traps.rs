//! Brown buttons and traps (L12.3).

use core_sim::Sink;
use tile_core::{Cell, Event, Tile};

use crate::game::Game;

impl Game {
    #[inline]
    pub(crate) fn press_brown_button(&mut self, button: Cell, events: &mut impl Sink<Event>) {
        if let Some(target) = self.layout.target(button) {
            self.spring(target, events);
        }
    }

    /// Releases the occupant of a cell, if that is still a trap (L15.1).
    #[inline]
    pub(crate) fn spring(&mut self, cell: Cell, events: &mut impl Sink<Event>) {
        if self.map.terrain(cell) == Tile::TRAP
            && let Some(occupant) = self.slots.occupant(cell)
        {
            self.release(occupant, events);
        }
    }
}
