//! The six phases of a tick (L5).

use core_sim::Sink;
use tile_core::{Event, Tile};

use crate::{
    game::{Game, Passing},
    movement::Turn,
    roster::Alarm,
    slot::{Marks, SlotId},
};

impl Game {
    #[inline(never)]
    pub(crate) fn play_tick(&mut self, events: &mut impl Sink<Event>) {
        self.upkeep(events);
        self.decision_phase(events);
        self.movement_phase(events);
        self.teleport_phase(events);
        self.raise_wall(events);
        self.wrap_up();
    }

    /// L5.1.
    #[inline]
    fn upkeep(&mut self, events: &mut impl Sink<Event>) {
        self.check_for_the_end(events);
        if self.slots.upkeep_due {
            self.deal_with_marks();
        }
        self.map.flip_toggles_if_pending();
    }

    /// L5.1, steps 3 and 4.
    #[inline(never)]
    fn deal_with_marks(&mut self) {
        self.slots.upkeep_due = false;
        self.for_each_unusual(
            |actor, _| actor.marks != Marks::NONE,
            |game, slot| {
                game.reverse_if_due(slot);
                game.settle_if_shoved(slot);
            },
        );
    }

    /// L5.3.
    #[inline]
    fn movement_phase(&mut self, events: &mut impl Sink<Event>) {
        for group in (0..self.slots.roster.groups().len()).rev() {
            let mut seats = self.slots.roster.groups()[group].awake;
            while !seats.is_empty()
                && let Some(slot) = self.take_routine_turns(group, seats)
            {
                if !self.carry_on(slot) {
                    self.play_other(slot, events);
                }
                seats = self.slots.roster.group_of(slot).awake.below(slot);
            }
        }
        if self.state.ending.won_on.is_none() {
            self.play_turn(SlotId::PLAYER, events);
        }
        self.state.passing.turn = Some(SlotId::PLAYER);
    }

    #[inline(never)]
    fn play_other(&mut self, slot: SlotId, events: &mut impl Sink<Event>) {
        self.play_turn(slot, events);
    }

    /// A slot's own turn, and the three steps that follow it (L5.3).
    #[inline(always)]
    fn play_turn(&mut self, slot: SlotId, events: &mut impl Sink<Event>) {
        self.state.passing.turn = Some(slot);
        if self.take_turn(slot, events) == Turn::Fatal {
            return;
        }
        let actor = &mut self.slots[slot];
        (actor.intent, actor.drift) = (None, None);
        let (cell, here) = (actor.cell, self.map.spot(actor.cell));
        if self.state.pedantic && here.is(Tile::POP_UP_WALL) {
            self.set_wall_site(slot);
        } else if !actor.is_at_rest() {
            // It carries on.
        } else {
            if here.is(Tile::BROWN_BUTTON) {
                self.press_brown_button(cell, events);
            }
            if slot != SlotId::PLAYER {
                self.state.passing.teleport_in_use |= here.is(Tile::TELEPORT);
                self.sleep_if_idle(slot);
            }
        }
    }

    /// L5.6. What the next upkeep would forget is forgotten here, so that it need not be stored.
    #[inline]
    fn wrap_up(&mut self) {
        self.update_hint();
        self.update_terrain_loops();
        self.count_down();
        self.state.passing = Passing::default();
        self.state.tick += 1;
        if self.state.beat().is_multiple_of(8) {
            self.slots.roster.raise(Alarm::TeethMove);
        }
    }
}
