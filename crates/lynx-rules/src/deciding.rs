//! The decision phase (L5.2, L7.1).

use core::mem;

use core_sim::Sink;
use tile_core::Event;

use crate::{
    game::Game,
    passage::Occasion,
    roster::GROUP,
    slot::{Kind, Slot, SlotId},
    terrain::Ground,
};

impl Game {
    #[inline(always)]
    pub(crate) fn decision_phase(&mut self, events: &mut impl Sink<Event>) {
        // No monster is routine in pedantic mode.
        let mut needs_outlook = !self.state.pedantic;
        for group in (0..self.slots.roster.groups().len()).rev() {
            let masks = &mut self.slots.roster.groups()[group];
            masks.call(self.state.tick);
            if masks.awake.is_empty() {
                continue;
            }
            if mem::take(&mut needs_outlook) {
                self.take_outlook();
            }
            let mut seats = self.deciding_now(group);
            while let Some((place, _)) = seats.pop() {
                let slot = SlotId::new(group * GROUP + place);
                self.decide(slot, events);
                seats = seats & self.slots.roster.group_of(slot).awake;
            }
        }
        let player = self.slots.player();
        if player.kind.is_effect() {
            self.age(SlotId::PLAYER);
        } else if player.is_at_rest() && self.state.ending.countdown.is_none() {
            self.decide_for_chip(SlotId::PLAYER, events);
        }
        self.take_aim();
        if self.slots.player().heading().is_none() {
            self.state.presentation.bumped = false; // L16.2
        }
    }

    /// The visit to a slot above 0.
    #[inline(always)]
    fn decide(&mut self, slot: SlotId, events: &mut impl Sink<Event>) {
        let actor = self.slots.other_mut(slot);
        if actor.kind.is_effect() {
            self.age(slot);
        } else if actor.is_at_rest() && !self.join_routine(slot) {
            self.decide_at_rest(slot, events);
        }
    }

    /// L7.1.
    #[inline(never)]
    fn decide_at_rest(&mut self, slot: SlotId, events: &mut impl Sink<Event>) {
        let actor = self.slots.other_mut(slot);
        let (Slot { kind, cell, .. }, here) = (*actor, self.map.spot(actor.cell));
        if kind == Kind::Chip {
            self.decide_for_chip(slot, events);
        } else if actor.work_out_drift(here, &mut self.state) {
            actor.intent = None;
        } else if kind == Kind::Block {
            // It keeps its intent.
        } else if here.ground() == Ground::Holding {
            // The rulebook has a held monster intend its facing. That launch is always refused and
            // changes nothing, and without it the monster can sleep until it is released.
            actor.intent = None;
        } else {
            if matches!(kind, Kind::Blob | Kind::Walker) {
                self.catch_up_to(slot);
            }
            let ways_out =
                self.ways_out(kind, cell, Occasion::Look).intersection(cell.ways_on_map());
            let open = || ways_out.intersection(self.map.ways.around(kind, cell));
            let intent = self.slots[slot].pick(open, self.slots.player().cell, &mut self.state);
            self.slots[slot].intent = intent;
            if let Some(way) = intent {
                self.test_other(kind, cell, way, Occasion::Look);
            }
        }
    }
}
