//! Chip pushing blocks (L6.6).

use core_sim::Sink;
use tile_core::{Direction, Event};

use crate::{
    game::Game,
    passage::Occasion,
    slot::{Mark, Slot, SlotId},
};

impl Game {
    /// Tests a block in Chip's way, pushes it if the occasion is one that does, and says whether
    /// it is pushable.
    #[inline(never)]
    pub(crate) fn push(
        &mut self,
        block: SlotId,
        direction: Direction,
        occasion: Occasion,
        events: &mut impl Sink<Event>,
    ) -> bool {
        // Chip's release is not the block's.
        let occasion = if occasion.is_launch() { Occasion::Launch } else { occasion };
        self.rouse(block);
        let Slot { kind, cell, .. } = self.slots[block];
        if !self.slots[block].is_at_rest() {
            // It fails only at L6.5, by when it may have raised the edge fault.
            self.test_terrain(kind, cell, direction, occasion);
            return false;
        }
        let pushable = self.test_other(kind, cell, direction, occasion).is_some();
        if occasion == Occasion::Exit {
            return pushable;
        }
        self.slots[block].facing = Some(direction);
        if pushable || self.state.pedantic {
            self.slots[block].intent = Some(direction);
        }
        if pushable {
            self.slots.mark_for_upkeep(block, Mark::Shoved, true);
            if occasion == Occasion::Launch {
                self.set_off(block, direction, Occasion::Launch, events);
            }
        }
        pushable
    }

    /// L5.1, step 4.
    pub(crate) fn settle_if_shoved(&mut self, slot: SlotId) {
        let block = &mut self.slots[slot];
        if !block.marks.has(Mark::Shoved) {
            return;
        }
        if block.is_at_rest() {
            block.marks.set(Mark::Shoved, false);
            self.state.presentation.block_moving = false;
        } else {
            self.slots.upkeep_due = true;
        }
    }
}
