//! Winning, losing and the clock (M16).

use core::ops::ControlFlow::{self, Break, Continue};

use core_sim::{Sink, Tick};
use serde::{Deserialize, Serialize};
use tile_core::{Cue, Death, Event, Outcome, TICKS_PER_SECOND};

use crate::{Game, chip::Fate};

/// The tick before which every game is abandoned (M16.5).
pub(crate) const CUT_OFF: u32 = (1 << 23) - 1;

const LOW_TIME: u64 = 15 * TICKS_PER_SECOND;

/// When in its last tick a game ended. Chip's fate says how. Snapshots store the variants by their
/// order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Ending {
    /// In phase B, C or D.
    BeforeTheClock,
    /// In phase E, which leaves the hint as the tick before did (M4.5).
    TimeLimit { hint_showing: bool },
    /// In phase F.
    ByChipsMove,
    /// After it (M16.5).
    Abandoned,
}

impl Game {
    /// M16.1.
    #[inline]
    pub(crate) fn check_ending(
        &self,
        ending: Ending,
        events: &mut impl Sink<Event>,
    ) -> ControlFlow<Ending> {
        if !self.chip.is_dead() && !self.chip.exit_reached {
            return Continue(());
        }
        let cue = if self.chip.is_dead() { Cue::Death } else { Cue::Win };
        events.emit(Event::Sound(cue, self.chip.cell));
        Break(ending)
    }

    /// M14.5.
    #[inline]
    pub(crate) fn crush_pinned_chip(&mut self) {
        if self.chip.fate == Fate::Pinned && !self.chip.exit_reached {
            self.chip.fate = Fate::HIT;
        }
    }

    /// The ticks until the time limit, if there is one.
    #[inline]
    fn ticks_left(&self) -> Option<u64> {
        let limit = u64::from(self.fixtures.time_limit) * TICKS_PER_SECOND;
        (limit > 0).then(|| limit.saturating_sub(self.tick.into()))
    }

    /// M16.3.
    #[inline]
    pub(crate) fn check_time_limit(
        &mut self,
        hint_showing: bool,
        events: &mut impl Sink<Event>,
    ) -> ControlFlow<Ending> {
        match self.ticks_left() {
            Some(0) => {
                self.chip.fate = Fate::Dead(Death::OutOfTime);
                events.emit(Event::Sound(Cue::TimeOut, self.chip.cell));
                return Break(Ending::TimeLimit { hint_showing });
            }
            Some(left @ ..=LOW_TIME) if left.is_multiple_of(TICKS_PER_SECOND) => {
                events.emit(Event::Sound(Cue::LowTime, self.chip.cell));
            }
            _ => {}
        }
        Continue(())
    }

    /// Whether this is the tick before the cut-off, which is even.
    #[inline]
    pub(crate) const fn is_last_tick(&self) -> bool {
        self.tick >= CUT_OFF - 1
    }

    /// M16.5.
    #[inline]
    pub(crate) fn check_last_tick(&mut self) -> ControlFlow<Ending> {
        if !self.is_last_tick() {
            return Continue(());
        }
        self.chip.fate = Fate::Dead(Death::OutOfTime);
        Break(Ending::Abandoned)
    }

    /// M16.4.
    #[inline]
    pub(crate) fn elapsed(&self) -> Tick {
        let lag = if self.ending == Some(Ending::BeforeTheClock) { 2 } else { 1 };
        Tick::new(self.tick.into()).earlier_by(lag)
    }

    /// How a game that has ended turned out.
    #[inline]
    pub(crate) fn outcome(&self) -> Outcome {
        match self.chip.fate {
            Fate::Dead(death) => Outcome::Lost(death),
            Fate::Alive | Fate::Pinned => Outcome::Won { time: self.elapsed() },
        }
    }
}
