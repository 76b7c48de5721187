//! Winding back while a key is held: through a death, and through a restart.

use core::time::Duration;

use core_sim::{Retention, Tick};
use tile_core::TICKS_PER_SECOND;

use super::Session;
use crate::foresight::STRIDE;

/// How long a rewind rests at the start of an attempt, so that it is easy to stop there.
const REST: Duration = Duration::from_millis(400);
/// How far back from where a rewind ends to look for a tick on which Chip can act.
const LONGEST_SLIDE: u64 = 10 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rewinding {
    /// Where it began in the present attempt.
    from: Tick,
    held_for: Duration,
    rested_for: Duration,
}

impl Rewinding {
    /// One stride at once, so that a tap undoes a step. Then twice as fast as play, and ever faster.
    fn ticks_undone(self) -> u64 {
        // The cube of a million thousandths still fits.
        let thousandths = u64::try_from(self.held_for.as_millis().min(1_000_000)).unwrap_or(0);
        let of_play = 2 * thousandths + thousandths.pow(3) / 3_000_000;
        STRIDE.max(of_play * TICKS_PER_SECOND / 1000)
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

    /// Spends a frame winding back, in place of [playing](Self::play) it. Afterwards the clock
    /// waits for a move.
    pub fn rewind(&mut self, frame: Duration) {
        if !self.can_rewind() {
            return;
        }
        let mut rewinding = match self.rewinding {
            Some(it) if self.has_begun() => Rewinding { held_for: it.held_for + frame, ..it },
            Some(it) if it.rested_for < REST => {
                Rewinding { rested_for: it.rested_for + frame, ..it }
            }
            _ => self.begin_rewinding(),
        };
        if self.has_begun() {
            self.attempt.seek(rewinding.from.earlier_by(rewinding.ticks_undone()));
            rewinding.rested_for = Duration::ZERO;
        }
        self.rewinding = Some(rewinding);
    }

    fn begin_rewinding(&mut self) -> Rewinding {
        if !self.has_begun()
            && let Some(earlier) = self.earlier.pop()
        {
            self.attempt = earlier.with_retention(Retention::default());
        }
        self.halt();
        self.is_assisted = true;
        Rewinding {
            from: self.attempt.tick(),
            held_for: Duration::ZERO,
            rested_for: Duration::ZERO,
        }
    }

    /// Goes on back to where Chip has a choice: in mid-step or on ice he may be past saving.
    pub(super) fn stop_rewinding(&mut self) {
        if self.rewinding.take().is_none() {
            return;
        }
        let stopped_at = self.attempt.tick();
        let limit = stopped_at.earlier_by(LONGEST_SLIDE);
        while !self.attempt.foresight().chip_can_act() {
            if self.attempt.tick() == limit {
                return self.attempt.seek(stopped_at);
            }
            self.attempt.seek(self.attempt.tick().earlier_by(1));
        }
    }
}
