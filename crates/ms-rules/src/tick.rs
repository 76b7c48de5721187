//! The order of a tick (M4.2).

use core::ops::ControlFlow;

use core_sim::Sink;
use tile_core::{Event, Input};

use crate::{Game, chip::Fate, endings::Ending};

impl Game {
    #[inline(always)]
    pub(crate) fn play_tick(&mut self, input: Input, events: &mut impl Sink<Event>) {
        self.deliver(input);
        if self.tick.is_multiple_of(4) || self.chip.pending.is_some() || self.has_half_beat() {
            self.play_busy_tick(events);
        }
        self.tick += 1;
    }

    /// Whether this is a tick midway between monster phases on which anything can happen unbidden.
    /// On an odd tick nothing can.
    #[inline]
    fn has_half_beat(&self) -> bool {
        self.tick.is_multiple_of(2)
            && (self.has_slides() || self.chip.goal.is_some() || self.is_last_tick())
    }

    /// Whether phases C and D have anything to do.
    #[inline]
    fn has_slides(&self) -> bool {
        self.chip.slide.is_some() || !self.slip_list.is_empty() || self.chip.fate == Fate::Pinned
    }

    #[inline(never)]
    fn play_busy_tick(&mut self, events: &mut impl Sink<Event>) {
        if let ControlFlow::Break(ending) = self.play_phases(events) {
            self.ending = Some(ending);
        }
        // G. Of the sweeps after phase D, only that they happen before the next one can be seen.
        self.sweep();
    }

    #[inline]
    fn play_phases(&mut self, events: &mut impl Sink<Event>) -> ControlFlow<Ending> {
        if self.tick.is_multiple_of(4) {
            let hint_showing = self.is_on_hint();
            // A.
            self.finish_reversals();
            self.let_chip_idle();
            if self.tick > 0 {
                // B.
                self.move_monsters(events);
                self.check_ending(Ending::BeforeTheClock, events)?;
                self.play_slides(events)?;
            }
            // E. Seconds begin only on these ticks.
            self.check_time_limit(hint_showing, events)?;
        } else if self.tick.is_multiple_of(2) {
            self.play_slides(events)?;
        }
        // F.
        if let Some(heading) = self.choose_chips_move(events) {
            self.attempt_chip(heading, events);
            self.check_ending(Ending::ByChipsMove, events)?;
            self.chip.turn_spent = true;
        }
        self.check_last_tick()
    }

    #[inline(always)]
    fn play_slides(&mut self, events: &mut impl Sink<Event>) -> ControlFlow<Ending> {
        if !self.has_slides() {
            return ControlFlow::Continue(());
        }
        // C.
        if let Some(slide) = self.chip.slide {
            self.slide_chip(slide.heading, events);
        }
        // D.
        if !self.slip_list.is_empty() && !self.chip.is_dead() && !self.chip.exit_reached {
            self.sweep();
            self.slip_pass(events);
        }
        self.crush_pinned_chip();
        self.check_ending(Ending::BeforeTheClock, events)
    }
}
