//! The list of actors (L1.5), with the indexes that spare a tick from scanning it.

use alloc::vec::Vec;
use core::{
    iter, mem,
    ops::{Index, IndexMut},
};

use tile_core::{ActorId, Cell};

use crate::{
    roster::Roster,
    slot::{Kind, Mark, Slot, SlotId},
};

pub(crate) struct Slots {
    /// Never shrinks, so a slot that drops off the list in mid-phase still reads as vacant (L5).
    storage: Vec<Slot>,
    /// The first slot that is not in the list.
    end: SlotId,
    /// The latest id that was given out.
    pub(crate) last_id: ActorId,
    /// Unless this is set, no slot has a mark that upkeep deals with.
    pub(crate) upkeep_due: bool,
    pub(crate) roster: Roster,
    /// The head of each cell's chain of slots above 0. Slot 0 stands for the end of a chain.
    first_in_cell: [SlotId; Cell::COUNT],
}

impl Slots {
    /// A list of the player and at most 2047 `others`, where `None` is a vacant slot.
    pub(crate) fn new(
        player: Slot,
        others: impl ExactSizeIterator<Item = Option<Slot>>,
        last_id: ActorId,
    ) -> Self {
        let end = SlotId::new(1 + others.len());
        let (roster, first_in_cell) = (Roster::new(end.index()), [SlotId::PLAYER; _]);
        let storage = alloc::vec![Slot { absent: true, ..player }; end.index()];
        let mut slots = Self { storage, end, last_id, upkeep_due: true, roster, first_in_cell };
        slots[SlotId::PLAYER] = player;
        for (slot, actor) in (1..).map(SlotId::new).zip(others) {
            match actor {
                Some(actor) => slots.fill(slot, actor),
                None => slots.roster.set_vacant(slot, true),
            }
        }
        slots
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        size_of_val(self.storage.as_slice()) + self.roster.heap_bytes()
    }

    /// The whole list, vacant slots included.
    #[inline]
    pub(crate) fn list(&self) -> &[Slot] {
        &self.storage[..self.end.index()]
    }

    #[inline]
    pub(crate) const fn end(&self) -> SlotId {
        self.end
    }

    #[inline]
    pub(crate) fn player(&self) -> &Slot {
        &self[SlotId::PLAYER]
    }

    /// Puts `actor` in the lowest vacant slot, or else in a new one if the list is shorter than
    /// `limit` (L12.4).
    pub(crate) fn add(&mut self, actor: Slot, limit: usize) -> Option<SlotId> {
        let slot = self.roster.lowest_vacant().map_or(self.end, |vacant| vacant.min(self.end));
        if slot == self.end {
            if slot.index() >= limit {
                return None;
            }
            if slot.index() == self.storage.len() {
                self.storage.push(actor);
                self.roster.extend_to(slot);
            }
            self.end = SlotId::new(slot.index() + 1);
        }
        self.fill(slot, actor);
        Some(slot)
    }

    fn fill(&mut self, slot: SlotId, actor: Slot) {
        self[slot] = actor;
        self.link(slot, actor.cell);
        self.roster.set_vacant(slot, false);
    }

    pub(crate) fn give_new_id(&mut self, slot: SlotId) {
        self.last_id = ActorId::new(self.last_id.get().saturating_add(1));
        self[slot].id = self.last_id;
    }

    /// Above slot 0, this makes the slot vacant.
    pub(crate) fn make_absent(&mut self, slot: SlotId) {
        let was_absent = mem::replace(&mut self[slot].absent, true);
        if slot != SlotId::PLAYER && !was_absent {
            self.unlink(slot);
            self.roster.set_vacant(slot, true);
        }
    }

    /// Shortens the list by one if the vacant `slot` is its highest (L11.2). Slot 0 stays, since
    /// with nothing else left it makes no difference.
    pub(crate) fn drop_if_highest(&mut self, slot: SlotId) {
        if slot != SlotId::PLAYER && slot.index() + 1 == self.end.index() {
            self.end = slot;
        }
    }

    /// Moves a slot that is not vacant to `cell`.
    #[inline(always)]
    pub(crate) fn place(&mut self, slot: SlotId, cell: Cell) {
        if slot != SlotId::PLAYER {
            self.unlink(slot);
            self.link(slot, cell);
        }
        self[slot].cell = cell;
    }

    #[inline]
    fn link(&mut self, slot: SlotId, cell: Cell) {
        self[slot].next_in_cell = mem::replace(&mut self.first_in_cell[cell.index()], slot);
    }

    #[inline(always)]
    fn unlink(&mut self, slot: SlotId) {
        let Slot { cell, next_in_cell, .. } = self[slot];
        let first = &mut self.first_in_cell[cell.index()];
        if *first == slot {
            *first = next_in_cell;
        } else {
            self.unlink_from_crowd(slot);
        }
    }

    #[cold]
    fn unlink_from_crowd(&mut self, slot: SlotId) {
        let before = self.others_in(self[slot].cell).find(|&s| self[s].next_in_cell == slot);
        if let Some(before) = before {
            self[before].next_in_cell = self[slot].next_in_cell;
        }
    }

    /// The slots above 0 that are in `cell`, in no particular order.
    #[inline]
    fn others_in(&self, cell: Cell) -> impl Iterator<Item = SlotId> {
        let linked = |slot: SlotId| (slot != SlotId::PLAYER).then_some(slot);
        let first = linked(self.first_in_cell[cell.index()]);
        iter::successors(first, move |&slot| linked(self[slot].next_in_cell))
    }

    /// The lowest slot in `cell` that is not absent and is of a `wanted` kind.
    #[inline]
    fn lowest_in(&self, cell: Cell, wanted: impl Fn(Kind) -> bool) -> Option<SlotId> {
        if self.player_is_in(cell) && wanted(self.player().kind) {
            return Some(SlotId::PLAYER);
        }
        self.others_in(cell).filter(|&slot| wanted(self[slot].kind)).min()
    }

    /// Whether the player, dead or alive, is in `cell` and not absent.
    #[inline]
    pub(crate) fn player_is_in(&self, cell: Cell) -> bool {
        self.player().cell == cell && !self.player().absent
    }

    /// L1.8.
    #[inline]
    pub(crate) fn occupant(&self, cell: Cell) -> Option<SlotId> {
        self.lowest_in(cell, |kind| !kind.is_effect())
    }

    /// L1.8.
    #[inline]
    pub(crate) fn other_occupant(&self, cell: Cell) -> Option<SlotId> {
        self.others_in(cell).filter(|&slot| !self[slot].kind.is_effect()).min()
    }

    pub(crate) fn lowest_effect(&self, cell: Cell) -> Option<SlotId> {
        self.lowest_in(cell, Kind::is_effect)
    }

    /// Sets or clears one of the marks that upkeep deals with.
    pub(crate) fn mark_for_upkeep(&mut self, slot: SlotId, mark: Mark, held: bool) {
        self[slot].marks.set(mark, held);
        self.upkeep_due = true;
    }

    /// For pedantic mode, in which nothing coasts.
    pub(crate) fn wake_all_in(&mut self, cell: Cell) {
        let mut slot = self.first_in_cell[cell.index()];
        while slot != SlotId::PLAYER {
            self.roster.wake(slot);
            slot = self[slot].next_in_cell;
        }
    }
}

impl Index<SlotId> for Slots {
    type Output = Slot;

    #[inline]
    fn index(&self, slot: SlotId) -> &Slot {
        &self.storage[slot.index()]
    }
}

impl IndexMut<SlotId> for Slots {
    #[inline]
    fn index_mut(&mut self, slot: SlotId) -> &mut Slot {
        &mut self.storage[slot.index()]
    }
}

impl Clone for Slots {
    fn clone(&self) -> Self {
        Self { storage: self.storage.clone(), roster: self.roster.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { storage, end, last_id, upkeep_due, roster, first_in_cell } = source;
        self.storage.clone_from(storage);
        (self.end, self.last_id, self.upkeep_due) = (*end, *last_id, *upkeep_due);
        self.roster.clone_from(roster);
        self.first_in_cell = *first_in_cell;
    }
}
