//! Winding back while a key is held: through a death, and through a restart.

use core::time::Duration;

use core_sim::{Retention, Tick};
use tile_core::TICKS_PER_SECOND;

use super::Session;
use crate::{Attempt, foresight::STRIDE};

/// How long a key may be down and still be a tap.
const TAP: Duration = Duration::from_millis(250);
/// How long a rewind rests at the start of an attempt, so that it is easy to stop there.
const REST: Duration = Duration::from_millis(400);
/// How far back to look for a tick on which Chip can act.
const LONGEST_SLIDE: u64 = 10 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rewinding {
    /// Where a tap would have left the present attempt.
    from: Tick,
    held_for: Duration,
    rested_for: Duration,
}

impl Rewinding {
    /// Twice as fast as play at first, and then ever faster.
    fn reached(self) -> Tick {
        // The cube of a million thousandths still fits.
        let thousandths = self.held_for.saturating_sub(TAP).as_millis().min(1_000_000);
        let thousandths = u64::try_from(thousandths).unwrap_or(0);
        let of_play = 2 * thousandths + thousandths.pow(3) / 3_000_000;
        self.from.earlier_by(of_play * TICKS_PER_SECOND / 1000)
    }
}

impl Session {
    /// Whether there is anything to wind back.
    pub fn can_rewind(&self) -> bool {
        self.has_begun() || !self.earlier.is_empty()
    }

    /// Whether the last frame was spent winding back.
    pub const fn is_rewinding(&self) -> bool {
        self.rewinding.is_some()
    }

    /// Spends a frame winding back, in place of [playing](Self::play) it. The first undoes a step,
    /// a turn or a death. Afterwards the clock waits for a move.
    pub fn rewind(&mut self, frame: Duration) {
        if !self.can_rewind() {
            return;
        }
        self.rewinding = Some(match self.rewinding {
            Some(it) if self.has_begun() => {
                let it = Rewinding { held_for: it.held_for + frame, ..it };
                self.attempt.seek(it.reached());
                it
            }
            Some(it) if it.rested_for < REST => {
                Rewinding { rested_for: it.rested_for + frame, ..it }
            }
            _ => self.begin_rewinding(),
        });
    }

    fn begin_rewinding(&mut self) -> Rewinding {
        if !self.has_begun()
            && let Some(earlier) = self.earlier.pop()
        {
            self.attempt = earlier.with_retention(Retention::default());
        }
        self.halt();
        self.is_assisted = true;
        let (now, cell) = (self.attempt.tick(), self.attempt.player().cell);
        let is_decided = !self.attempt.status().is_playing();
        let is_a_change = |then: &Attempt| {
            is_decided || then.player().cell != cell || now.since(then.tick()) >= STRIDE
        };
        if !self.go_back_to_a_choice(is_a_change) {
            self.attempt.seek(now.earlier_by(STRIDE));
        }
        Rewinding {
            from: self.attempt.tick(),
            held_for: Duration::ZERO,
            rested_for: Duration::ZERO,
        }
    }

    /// In mid-step or on ice Chip may be past saving, so a rewind does not end there.
    pub(super) fn stop_rewinding(&mut self) {
        let now = self.attempt.tick();
        if self.rewinding.take().is_some() && !self.go_back_to_a_choice(|_| true) {
            self.attempt.seek(now);
        }
    }

    /// Winds to the latest tick that `suits` on which Chip can act, and says whether one is near.
    fn go_back_to_a_choice(&mut self, suits: impl Fn(&Attempt) -> bool) -> bool {
        let now = self.attempt.tick();
        (0..=LONGEST_SLIDE.min(now.get())).any(|back| {
            self.attempt.seek(now.earlier_by(back));
            suits(&self.attempt) && self.attempt.chip_can_act()
        })
    }
}
