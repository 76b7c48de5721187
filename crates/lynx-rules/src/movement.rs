//! Turns, launches, advances and releases (L9).
//!
//! Turns nest, but only so far. An arrival on a red button releases an actor, whose launch may push
//! a block, and there it ends: a block pushes nothing, the one advance after a launch never
//! arrives, and an actor released while under way can only arrive in its own trap or machine.

use core_sim::Sink;
use tile_core::{Direction, Event};

use crate::{
    game::Game,
    passage::Occasion,
    slot::{Kind, Mark, Slot, SlotId, WHOLE_CELL},
};

/// How a turn went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turn {
    Taken,
    Refused,
    /// L9.7.
    Fatal,
}

impl Game {
    /// L9.1.
    #[inline]
    pub(crate) fn take_turn(&mut self, slot: SlotId, events: &mut impl Sink<Event>) -> Turn {
        let actor = &self.slots[slot];
        if actor.kind.is_effect() {
            Turn::Taken
        } else if !actor.is_at_rest() {
            self.advance(slot, events)
        } else if let Some(direction) = actor.heading() {
            self.set_off(slot, direction, Occasion::Launch, events)
        } else {
            self.stand(slot, events)
        }
    }

    /// L9.6. An actor with no facing is refused (L12.3).
    pub(crate) fn release(&mut self, slot: SlotId, events: &mut impl Sink<Event>) -> Turn {
        let Slot { facing: Some(facing), intent, .. } = self.slots[slot] else {
            return Turn::Refused;
        };
        if !self.slots[slot].is_at_rest() {
            return self.advance(slot, events);
        }
        self.slots.wake(slot);
        self.slots[slot].intent = Some(facing);
        let turn = self.set_off(slot, facing, Occasion::Release, events);
        if turn == Turn::Refused {
            self.slots[slot].intent = intent;
        }
        turn
    }

    /// The turn of an actor at rest that has a move to make.
    pub(crate) fn set_off(
        &mut self,
        slot: SlotId,
        direction: Direction,
        occasion: Occasion,
        events: &mut impl Sink<Event>,
    ) -> Turn {
        match self.launch(slot, direction, occasion, events) {
            Turn::Taken => {
                let actor = &mut self.slots[slot];
                (actor.absent, actor.intent) = (false, None);
                self.advance(slot, events)
            }
            Turn::Refused if self.stand(slot, events) != Turn::Fatal => Turn::Refused,
            Turn::Refused | Turn::Fatal => Turn::Fatal,
        }
    }

    /// L9.2.
    #[inline]
    fn launch(
        &mut self,
        slot: SlotId,
        direction: Direction,
        occasion: Occasion,
        events: &mut impl Sink<Event>,
    ) -> Turn {
        self.slots[slot].facing = Some(direction);
        if self.slots[slot].kind == Kind::Chip {
            self.update_override_right(slot);
        }
        let target = self.test(slot, direction, occasion, events);
        // Only now, since Chip can die within his own test and go on as a monster (L15.2).
        let Slot { kind, cell, marks, .. } = self.slots[slot];
        let Some(target) = target else {
            if kind == Kind::Chip {
                self.bump(cell, events);
            }
            self.bounce(slot, direction);
            return Turn::Refused;
        };
        if self.state.edge_fault && self.edge_fault_strikes(slot, events) {
            return Turn::Fatal;
        }
        if kind == Kind::Chip {
            if self.treads_on_heels(events) {
                return Turn::Fatal;
            }
            self.state.presentation.bumped = false;
        } else {
            self.note_leaver(slot);
            self.map.clear_claim(cell);
            self.map.claim(target);
        }
        self.slots.place(slot, target);
        self.slots[slot].distance = WHOLE_CELL;
        if self.collides_in_new_cell(slot, events) {
            return Turn::Fatal;
        }
        if marks.has(Mark::Shoved) {
            self.state.presentation.straining = true;
            self.state.presentation.block_moving = true;
        }
        Turn::Taken
    }

    /// L9.4.
    #[inline]
    fn advance(&mut self, slot: SlotId, events: &mut impl Sink<Event>) -> Turn {
        let Slot { kind, cell, distance, .. } = self.slots[slot];
        let pace = match kind {
            Kind::Chip if self.state.frozen => return Turn::Taken,
            Kind::Blob => 1,
            _ => 2,
        };
        let speed = if self.slips_on(kind, self.map.terrain(cell)) { 2 * pace } else { pace };
        self.slots[slot].distance = distance.saturating_sub(speed);
        if distance <= speed { self.arrive(slot, events) } else { Turn::Taken }
    }
}
