//! Turns, launches, advances and releases (L9).
//!
//! Turns nest, but only so far. An arrival on a red button releases an actor, whose launch may push
//! a block, and there it ends: a block pushes nothing, the one advance after a launch never
//! arrives, and an actor released while under way can only arrive in its own trap or machine.

use core_sim::Sink;
use tile_core::{Cell, Direction, Event, Tile};

use crate::{
    game::Game,
    passage::Occasion,
    roster::Alarm,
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
    #[inline(always)]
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
    #[inline(never)]
    pub(crate) fn release(&mut self, slot: SlotId, events: &mut impl Sink<Event>) -> Turn {
        let Slot { facing: Some(facing), intent, .. } = self.slots[slot] else {
            return Turn::Refused;
        };
        self.rouse(slot);
        if !self.slots[slot].is_at_rest() {
            return self.advance(slot, events);
        }
        self.slots[slot].intent = Some(facing);
        let turn = self.set_off(slot, facing, Occasion::Release, events);
        if turn == Turn::Refused {
            self.slots[slot].intent = intent;
        }
        turn
    }

    /// The turn of an actor at rest that has a move to make.
    #[inline(always)]
    pub(crate) fn set_off(
        &mut self,
        slot: SlotId,
        direction: Direction,
        occasion: Occasion,
        events: &mut impl Sink<Event>,
    ) -> Turn {
        self.slots[slot].facing = Some(direction);
        let launch = match self.slots[slot].kind {
            Kind::Chip => self.launch_chip(slot, direction, occasion, events),
            _ => self.launch_other(slot, direction, occasion, events),
        };
        match launch {
            Turn::Taken => {
                let actor = &mut self.slots[slot];
                (actor.absent, actor.intent) = (false, None);
                self.advance(slot, events)
            }
            Turn::Refused if self.stand(slot, events) != Turn::Fatal => Turn::Refused,
            Turn::Refused | Turn::Fatal => Turn::Fatal,
        }
    }

    /// L9.2 from step 2, for Chip.
    #[inline(always)]
    fn launch_chip(
        &mut self,
        chip: SlotId,
        direction: Direction,
        occasion: Occasion,
        events: &mut impl Sink<Event>,
    ) -> Turn {
        self.update_override_right(chip);
        let target = self.test_chip(self.slots[chip].cell, direction, occasion, events);
        // A block that he pushed can have killed him, and then he goes on as a monster (L15.2).
        let Slot { kind, cell, .. } = self.slots[chip];
        let Some(target) = target else {
            if kind == Kind::Chip {
                self.bump(cell, events);
            }
            self.bounce(chip, direction);
            return Turn::Refused;
        };
        if kind != Kind::Chip {
            return self.move_other(chip, target, events);
        }
        if self.edge_fault_strikes(chip, events) || self.treads_on_heels(events) {
            return Turn::Fatal;
        }
        self.state.presentation.bumped = false;
        self.take_cell(chip, target, events)
    }

    /// L9.2 from step 3, for all but Chip.
    #[inline(always)]
    fn launch_other(
        &mut self,
        slot: SlotId,
        direction: Direction,
        occasion: Occasion,
        events: &mut impl Sink<Event>,
    ) -> Turn {
        let Slot { kind, cell, .. } = self.slots[slot];
        if let Some(target) = self.test_other(kind, cell, direction, occasion) {
            self.move_other(slot, target, events)
        } else {
            self.bounce(slot, direction);
            Turn::Refused
        }
    }

    /// L9.2 from step 4, for all but Chip.
    #[inline(always)]
    fn move_other(&mut self, slot: SlotId, target: Cell, events: &mut impl Sink<Event>) -> Turn {
        if self.edge_fault_strikes(slot, events) {
            return Turn::Fatal;
        }
        self.note_leaver(slot);
        self.map.clear_claim(self.slots[slot].cell);
        self.map.claim(target);
        self.take_cell(slot, target, events)
    }

    /// L9.2 from step 6.
    #[inline(always)]
    fn take_cell(&mut self, slot: SlotId, target: Cell, events: &mut impl Sink<Event>) -> Turn {
        self.slots.place(slot, target);
        self.slots[slot].distance = WHOLE_CELL;
        if self.map.spot(target).is(Tile::TRAP) {
            self.slots.roster.raise(Alarm::TrapEntered);
        }
        if self.collides_in_new_cell(slot, events) {
            return Turn::Fatal;
        }
        if self.slots[slot].marks.has(Mark::Shoved) {
            self.state.presentation.straining = true;
            self.state.presentation.block_moving = true;
        }
        Turn::Taken
    }

    /// L9.4.
    #[inline(always)]
    fn advance(&mut self, slot: SlotId, events: &mut impl Sink<Event>) -> Turn {
        let Slot { kind, cell, distance, .. } = self.slots[slot];
        if kind == Kind::Chip && self.state.frozen {
            return Turn::Taken;
        }
        let speed = speed(kind, self.state.slips_on(kind, self.map.spot(cell).ground()));
        self.slots[slot].distance = distance.saturating_sub(speed);
        if distance <= speed { self.arrive(slot, events) } else { Turn::Taken }
    }
}

/// The eighths of a cell that one advance covers, given whether it slips on its cell (L9.4).
#[inline(always)]
pub(crate) const fn speed(kind: Kind, slips: bool) -> u8 {
    let pace = if matches!(kind, Kind::Blob) { 1 } else { 2 };
    if slips { 2 * pace } else { pace }
}
