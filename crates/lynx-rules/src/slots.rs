//! The list of actors (L1.5), with the indexes that spare a tick from scanning it.

use alloc::vec::Vec;
use core::{
    iter, mem,
    ops::{Index, IndexMut},
};

use tile_core::{ActorId, Cell};

use crate::{
    chains::Chains,
    roster::{GROUP, Group, Roster},
    slot::{Kind, Mark, Slot, SlotId},
};

pub(crate) struct Slots {
    player: Slot,
    /// By their numbers, so the first is unused. It never shrinks, so a slot that drops off the
    /// list in mid-phase still reads as vacant (L5).
    storage: Vec<Slot>,
    /// The first slot that is not in the list.
    end: SlotId,
    /// The latest id that was given out.
    pub(crate) last_id: ActorId,
    /// Unless this is set, no slot has a mark that upkeep deals with.
    pub(crate) upkeep_due: bool,
    pub(crate) roster: Roster,
    chains: Chains,
}

/// The slots of one group, and what goes with them, borrowed for a run of routine visits.
pub(crate) struct Crowd<'a> {
    /// By their places in the group.
    pub(crate) actors: &'a mut [Slot],
    pub(crate) group: &'a mut Group,
    pub(crate) chains: &'a mut Chains,
    pub(crate) player: &'a Slot,
}

impl Slots {
    /// A list of the player and at most 2047 `others`, where `None` is a vacant slot.
    pub(crate) fn new(
        player: Slot,
        others: impl ExactSizeIterator<Item = Option<Slot>>,
        last_id: ActorId,
    ) -> Self {
        let end = SlotId::new(1 + others.len());
        let (roster, chains) = (Roster::new(end.index()), Chains::EMPTY);
        let storage = alloc::vec![Slot { absent: true, ..player }; end.index()];
        let mut slots = Self { player, storage, end, last_id, upkeep_due: true, roster, chains };
        for (slot, actor) in (1..).map(SlotId::new).zip(others) {
            match actor {
                Some(actor) => slots.fill(slot, actor),
                None => slots.roster.vacate(slot),
            }
        }
        slots
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        size_of_val(self.storage.as_slice()) + self.roster.heap_bytes()
    }

    #[inline(always)]
    pub(crate) fn crowd(&mut self, group: usize) -> Crowd<'_> {
        let Self { player, storage, chains, roster, .. } = self;
        Crowd {
            actors: &mut storage[group * GROUP..],
            group: &mut roster.groups()[group],
            chains,
            player,
        }
    }

    /// A slot that is known to be above 0.
    #[inline(always)]
    pub(crate) fn other_mut(&mut self, slot: SlotId) -> &mut Slot {
        &mut self.storage[slot.index()]
    }

    #[inline]
    pub(crate) const fn end(&self) -> SlotId {
        self.end
    }

    #[inline]
    pub(crate) const fn player(&self) -> &Slot {
        &self.player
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
        self.chains.link(slot, &mut self.storage[slot.index()]);
        self.roster.fill(slot);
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
            self.roster.vacate(slot);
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
        if slot == SlotId::PLAYER {
            self.player.cell = cell;
        } else {
            self.unlink(slot);
            let actor = &mut self.storage[slot.index()];
            actor.cell = cell;
            self.chains.link(slot, actor);
        }
    }

    #[inline(always)]
    fn unlink(&mut self, slot: SlotId) {
        let actor = &self.storage[slot.index()];
        if self.chains.first_in(actor.cell) == slot {
            self.chains.unlink_first(actor);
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
        iter::successors(self.next_in(cell, None), move |&slot| self.next_in(cell, Some(slot)))
    }

    /// The lowest slot in `cell` that is not absent and is of a `wanted` kind.
    #[inline]
    fn lowest_in(&self, cell: Cell, wanted: impl Fn(Kind) -> bool) -> Option<SlotId> {
        if self.player_is_in(cell) && wanted(self.player().kind) {
            return Some(SlotId::PLAYER);
        }
        self.lowest_other_in(cell, wanted)
    }

    #[inline(always)]
    fn lowest_other_in(&self, cell: Cell, wanted: impl Fn(Kind) -> bool) -> Option<SlotId> {
        let mut lowest = None;
        let mut slot = self.chains.first_in(cell);
        while slot != SlotId::PLAYER {
            if wanted(self.storage[slot.index()].kind) && lowest.is_none_or(|lowest| slot < lowest)
            {
                lowest = Some(slot);
            }
            slot = self.storage[slot.index()].next_in_cell;
        }
        lowest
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
        self.lowest_other_in(cell, |kind| !kind.is_effect())
    }

    pub(crate) fn lowest_effect(&self, cell: Cell) -> Option<SlotId> {
        self.lowest_in(cell, Kind::is_effect)
    }

    /// Sets or clears one of the marks that upkeep deals with.
    pub(crate) fn mark_for_upkeep(&mut self, slot: SlotId, mark: Mark, held: bool) {
        self[slot].marks.set(mark, held);
        self.upkeep_due = true;
    }

    /// The slot above 0 that follows `slot` in `cell`, or with `None` the first, in no particular
    /// order.
    #[inline]
    pub(crate) fn next_in(&self, cell: Cell, slot: Option<SlotId>) -> Option<SlotId> {
        let next =
            slot.map_or(self.chains.first_in(cell), |slot| self.storage[slot.index()].next_in_cell);
        (next != SlotId::PLAYER).then_some(next)
    }
}

impl Index<SlotId> for Slots {
    type Output = Slot;

    #[inline]
    fn index(&self, slot: SlotId) -> &Slot {
        if slot == SlotId::PLAYER { &self.player } else { &self.storage[slot.index()] }
    }
}

impl IndexMut<SlotId> for Slots {
    #[inline]
    fn index_mut(&mut self, slot: SlotId) -> &mut Slot {
        if slot == SlotId::PLAYER { &mut self.player } else { &mut self.storage[slot.index()] }
    }
}

impl Clone for Slots {
    fn clone(&self) -> Self {
        Self { storage: self.storage.clone(), roster: self.roster.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { player, storage, end, last_id, upkeep_due, roster, chains } = source;
        self.storage.clone_from(storage);
        (self.end, self.last_id, self.upkeep_due) = (*end, *last_id, *upkeep_due);
        self.roster.clone_from(roster);
        self.player = *player;
        self.chains = *chains;
    }
}
