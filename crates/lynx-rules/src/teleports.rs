//! Teleports (L13).

use core_sim::Sink;
use tile_core::{Cell, Cue, Event, Tile};

use crate::{
    game::Game,
    map::Map,
    passage::Occasion,
    slot::{Kind, Mark, Slot, SlotId},
};

#[inline(always)]
fn is_due_to_teleport(actor: &Slot, map: &Map) -> bool {
    map.spot(actor.cell).is(Tile::TELEPORT) && actor.is_at_rest() && !actor.absent
}

impl Game {
    /// L5.4.
    #[inline(always)]
    pub(crate) fn teleport_phase(&mut self, events: &mut impl Sink<Event>) {
        if self.state.passing.teleport_in_use {
            self.teleport_others(events);
        }
        if is_due_to_teleport(self.slots.player(), &self.map) {
            self.teleport(SlotId::PLAYER, events);
        }
    }

    #[inline(never)]
    fn teleport_others(&mut self, events: &mut impl Sink<Event>) {
        self.for_each_unusual(is_due_to_teleport, |game, slot| game.teleport(slot, events));
    }

    /// L13.2.
    #[inline(never)]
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
        let mut here = origin;
        let mut accepted = false;
        for before in 1..=count {
            let teleport =
                self.layout.teleports[own.checked_sub(before).unwrap_or(own + count - before)];
            if !self.map.spot(teleport).is(Tile::TELEPORT) {
                self.uncover_teleport(teleport);
                continue;
            }
            if kind != Kind::Chip {
                // After a rejection this is someone else's claim, if anyone's (L13.3).
                self.map.clear_claim(here);
            }
            here = teleport;
            // Nothing asks where any other is until the search is over.
            if kind == Kind::Chip || slot == SlotId::PLAYER {
                self.slots.place(slot, here);
            }
            accepted = !self.map.is_claimed(here)
                && match (kind, facing) {
                    (_, None) => false,
                    (Kind::Chip, Some(way)) => {
                        self.test(slot, way, Occasion::Exit, events).is_some()
                    }
                    (_, Some(way)) => self.test_other(kind, here, way, Occasion::Exit).is_some(),
                };
            if accepted {
                break;
            }
        }
        self.slots.place(slot, here);
        accepted
    }

    /// L13.4.
    #[cold]
    fn uncover_teleport(&mut self, cell: Cell) {
        self.change_terrain(cell, Tile::TELEPORT);
        if self.slots.player_is_in(cell) {
            self.slots.make_absent(SlotId::PLAYER);
        }
    }
}
