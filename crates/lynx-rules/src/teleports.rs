//! Teleports (L13).

use core_sim::Sink;
use tile_core::{Cell, Cue, Event, Tile};

use crate::{
    game::Game,
    passage::Occasion,
    slot::{Kind, Mark, Slot, SlotId},
};

impl Game {
    /// L5.4.
    #[inline]
    pub(crate) fn teleport_if_due(&mut self, slot: SlotId, events: &mut impl Sink<Event>) {
        let actor = &self.slots[slot];
        if self.map.terrain(actor.cell) == Tile::TELEPORT && actor.is_at_rest() && !actor.absent {
            self.teleport(slot, events);
        }
    }

    /// L13.2.
    fn teleport(&mut self, slot: SlotId, events: &mut impl Sink<Event>) {
        let accepted = self.search(slot, events);
        let Slot { kind, cell, .. } = self.slots[slot];
        if accepted {
            self.slots[slot].marks.set(Mark::JustTeleported, true);
        }
        match kind {
            Kind::Chip if accepted => events.emit(Event::Sound(Cue::Teleport, cell)),
            Kind::Chip => self.state.frozen = true,
            _ => self.map.claim(cell),
        }
    }

    /// Places an actor on each teleport in turn, its own last, until one is accepted (L13.1).
    fn search(&mut self, slot: SlotId, events: &mut impl Sink<Event>) -> bool {
        let Slot { kind, cell: origin, facing, .. } = self.slots[slot];
        let count = self.layout.teleports.len();
        let own = self.layout.teleports.partition_point(|&cell| cell < origin);
        for index in (0..own).rev().chain((own..count).rev()) {
            let teleport = self.layout.teleports[index];
            if self.map.terrain(teleport) != Tile::TELEPORT {
                self.uncover_teleport(teleport);
                continue;
            }
            if kind != Kind::Chip {
                // After a rejection this is someone else's claim, if anyone's (L13.3).
                self.map.clear_claim(self.slots[slot].cell);
            }
            self.slots.place(slot, teleport);
            if !self.map.is_claimed(teleport)
                && facing.is_some_and(|way| self.test(slot, way, Occasion::Exit, events).is_some())
            {
                return true;
            }
        }
        false
    }

    /// L13.4.
    #[cold]
    fn uncover_teleport(&mut self, cell: Cell) {
        self.map.set_terrain(cell, Tile::TELEPORT);
        self.slots.wake_all_in(cell);
        if self.slots.player_is_in(cell) {
            self.slots.make_absent(SlotId::PLAYER);
        }
    }
}
