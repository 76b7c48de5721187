//! The six phases of a tick (L5).

use core_sim::Sink;
use tile_core::{Event, Tile};

use crate::{
    game::{Game, Passing},
    movement::Turn,
    slot::{Kind, Marks, SlotId},
};

impl Game {
    #[inline]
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
            self.slots.upkeep_due = false;
            self.for_each_awake(|game, slot| {
                if game.slots[slot].marks != Marks::NONE {
                    game.reverse_if_due(slot);
                    game.settle_if_shoved(slot);
                }
            });
        }
        self.map.flip_toggles_if_pending();
    }

    /// L5.2.
    #[inline]
    fn decision_phase(&mut self, events: &mut impl Sink<Event>) {
        self.for_each_awake(|game, slot| {
            let actor = &game.slots[slot];
            if actor.kind.is_effect() {
                game.age(slot);
            } else if actor.is_at_rest() {
                game.decide(slot, events);
            }
        });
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

    /// L7.1.
    #[inline(always)]
    fn decide(&mut self, slot: SlotId, events: &mut impl Sink<Event>) {
        let kind = self.slots[slot].kind;
        if kind == Kind::Chip {
            self.decide_for_chip(slot, events);
        } else if self.work_out_drift(slot) {
            self.slots[slot].intent = None;
        } else if kind != Kind::Block {
            self.slots[slot].intent = self.pick(self.slots[slot]);
        }
    }

    /// L5.3.
    #[inline]
    fn movement_phase(&mut self, events: &mut impl Sink<Event>) {
        self.for_each_awake(|game, slot| {
            game.state.passing.turn = Some(slot);
            game.play_turn(slot, events);
        });
        self.state.passing.turn = Some(SlotId::PLAYER);
        if self.state.ending.won_on.is_none() {
            self.play_turn(SlotId::PLAYER, events);
        }
    }

    /// A slot's own turn, and the three steps that follow it (L5.3).
    #[inline(always)]
    fn play_turn(&mut self, slot: SlotId, events: &mut impl Sink<Event>) {
        if self.take_turn(slot, events) == Turn::Fatal {
            return;
        }
        let actor = &mut self.slots[slot];
        (actor.intent, actor.drift) = (None, None);
        let (cell, at_rest) = (actor.cell, actor.is_at_rest());
        match self.map.terrain(cell) {
            _ if !at_rest && !self.state.pedantic => self.coast_if_quiet(slot),
            Tile::POP_UP_WALL if self.state.pedantic => self.set_wall_site(slot),
            _ if !at_rest => {}
            Tile::BROWN_BUTTON => self.press_brown_button(cell, events),
            Tile::TELEPORT => self.state.passing.teleport_in_use = true,
            terrain => self.sleep_if_idle(slot, terrain),
        }
    }

    /// L5.4.
    #[inline]
    fn teleport_phase(&mut self, events: &mut impl Sink<Event>) {
        if self.state.passing.teleport_in_use {
            self.for_each_awake(|game, slot| game.teleport_if_due(slot, events));
        }
        self.teleport_if_due(SlotId::PLAYER, events);
    }

    /// L5.6. What the next upkeep would forget is forgotten here, so that it need not be stored.
    #[inline]
    fn wrap_up(&mut self) {
        self.update_hint();
        self.update_terrain_loops();
        self.count_down();
        self.state.passing = Passing::default();
        self.state.tick += 1;
        self.slots.roster.call(self.state.tick);
    }
}
