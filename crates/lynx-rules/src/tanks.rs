//! Blue buttons and tanks (L12.1).

use tile_core::{Direction, Tile};

use crate::{
    game::Game,
    slot::{Kind, Mark, Slot, SlotId},
};

impl Game {
    pub(crate) fn press_blue_button(&mut self) {
        for slot in (1..self.slots.end().index()).map(SlotId::new) {
            let Slot { kind: Kind::Tank, absent: false, cell, marks, .. } = self.slots[slot] else {
                continue;
            };
            let terrain = self.map.terrain(cell);
            if !terrain.is_ice() && terrain != Tile::CLONE_MACHINE {
                self.rouse(slot);
                self.slots.mark_for_upkeep(slot, Mark::ReversalDue, !marks.has(Mark::ReversalDue));
            }
        }
    }

    /// L5.1, step 3.
    pub(crate) fn reverse_if_due(&mut self, slot: SlotId) {
        let tank = &mut self.slots[slot];
        if tank.marks.take(Mark::ReversalDue) && tank.is_at_rest() {
            tank.facing = tank.facing.map(Direction::back);
        }
    }
}
