//! Which slots above 0 are in each cell.

use core::mem;

use tile_core::Cell;

use crate::slot::{Slot, SlotId};

/// The head of each cell's chain, which goes on by [`Slot::next_in_cell`] in no particular order.
/// Slot 0 stands for the end of a chain.
#[derive(Clone, Copy)]
pub(crate) struct Chains([SlotId; Cell::COUNT]);

impl Chains {
    pub(crate) const EMPTY: Self = Self([SlotId::PLAYER; _]);

    #[inline]
    pub(crate) const fn first_in(&self, cell: Cell) -> SlotId {
        self.0[cell.index()]
    }

    #[inline]
    pub(crate) fn is_empty(&self, cell: Cell) -> bool {
        self.first_in(cell) == SlotId::PLAYER
    }

    /// Puts a slot at the head of its cell's chain.
    #[inline]
    pub(crate) const fn link(&mut self, slot: SlotId, actor: &mut Slot) {
        actor.next_in_cell = mem::replace(&mut self.0[actor.cell.index()], slot);
    }

    /// Takes out the slot that is at the head of its cell's chain.
    #[inline]
    pub(crate) const fn unlink_first(&mut self, actor: &Slot) {
        self.0[actor.cell.index()] = actor.next_in_cell;
    }
}
