//! From the player's input to Chip's intent (L8).

use core::mem;

use core_sim::Sink;
use tile_core::{Command, Cues, Direction, Directions, Event, Input};

use crate::{game::Game, passage::Occasion, slot::SlotId};

/// Whether the directions include both ways along an axis, which counts as no input (L8.1).
#[inline]
pub(crate) fn has_opposites(directions: Directions) -> bool {
    directions.vertical() == Directions::ALL.vertical()
        || directions.horizontal() == Directions::ALL.horizontal()
}

impl Game {
    /// L8.1.
    #[inline]
    pub(crate) fn receive(&mut self, input: Input) {
        self.state.pending = match input {
            Input::Keep => return,
            Input::Give(Command::Go(directions)) if !has_opposites(directions) => directions,
            Input::Give(_) | Input::Clear => Directions::NONE,
        };
    }

    /// L8.2.
    #[inline(always)]
    pub(crate) fn decide_for_chip(&mut self, chip: SlotId, events: &mut impl Sink<Event>) {
        let here = self.spot_under(chip);
        let compelled = self.slots[chip].work_out_drift(here, &mut self.state);
        self.state.presentation.straining = false;
        let input = mem::take(&mut self.state.pending);
        self.slots[chip].intent = if input.is_empty() || compelled || self.state.frozen {
            None
        } else {
            events.emit(Event::Recorded(Command::Go(input)));
            self.resolve(chip, input, events)
        };
        if self.slots[chip].heading().is_none() {
            self.state.presentation.terrain_loops = Cues::NONE; // L16.4
        }
    }

    /// L8.3.
    #[inline(always)]
    fn resolve(
        &mut self,
        chip: SlotId,
        input: Directions,
        events: &mut impl Sink<Event>,
    ) -> Option<Direction> {
        // All that can come of a lone probe is a push.
        if let Some(direction) = input.single()
            && self
                .slots
                .next_in(self.slots[chip].cell.wrapping_neighbour(direction), None)
                .is_none()
        {
            return Some(direction);
        }
        self.resolve_by_probing(chip, input, events)
    }

    #[inline(never)]
    fn resolve_by_probing(
        &mut self,
        chip: SlotId,
        input: Directions,
        events: &mut impl Sink<Event>,
    ) -> Option<Direction> {
        let facing = self.slots[chip].facing.filter(|&facing| input.contains(facing));
        let mut probe = |direction| self.test(chip, direction, Occasion::Probe, events).is_some();
        if let Some(direction) = input.single() {
            probe(direction);
            Some(direction)
        } else if let Some(facing) = facing {
            let sideways = input.without(facing).single()?;
            // Both are always probed, which is what slaps a block (L8.4).
            let (ahead_open, sideways_open) = (probe(facing), probe(sideways));
            Some(if sideways_open && !ahead_open { sideways } else { facing })
        } else {
            let horizontal = input.horizontal().single()?;
            if probe(horizontal) { Some(horizontal) } else { input.vertical().single() }
        }
    }
}
