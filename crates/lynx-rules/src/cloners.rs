//! Red buttons and clone machines (L12.4, L12.5).

use core_sim::Sink;
use tile_core::{Cell, Event, Tile};

use crate::{game::Game, layout::following, movement::Turn, slot::SlotId};

/// The length of list at which pedantic mode's machines run out.
const PEDANTIC_LIMIT: usize = 128;

impl Game {
    /// Says whether the press succeeds.
    pub(crate) fn press_red_button(&mut self, button: Cell, events: &mut impl Sink<Event>) -> bool {
        let occupant = self.machine_for(button).and_then(|machine| self.slots.occupant(machine));
        let Some(original) = occupant else { return false };
        let limit = if self.state.pedantic { PEDANTIC_LIMIT } else { SlotId::LIMIT };
        let copy = self.slots.add(self.slots[original], limit);
        match (copy, self.release(original, events)) {
            (None, turn) => turn != Turn::Refused,
            (Some(copy), Turn::Taken) => {
                self.slots.give_new_id(copy);
                true
            }
            (Some(copy), Turn::Refused | Turn::Fatal) => {
                self.slots.make_absent(copy);
                false
            }
        }
    }

    fn machine_for(&self, button: Cell) -> Option<Cell> {
        let is_machine = |&cell: &Cell| self.map.terrain(cell) == Tile::CLONE_MACHINE;
        if self.state.pedantic {
            following(&self.layout.clone_machines, button).find(is_machine) // L15.1
        } else {
            self.layout.target(button).filter(is_machine)
        }
    }
}
