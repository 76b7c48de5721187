//! The clock, and the end of the game (L14).

use core_sim::{Sink, Tick};
use tile_core::{Death, Directions, Event, Outcome};

use crate::game::Game;

/// The tick that is never played (L14.5).
pub(crate) const TICK_LIMIT: u32 = 8_388_607;

#[derive(Clone, Copy, Default)]
pub(crate) struct Ending {
    /// The tick on which Chip first reached the exit.
    pub(crate) won_on: Option<u32>,
    /// What first killed the player.
    pub(crate) death: Option<Death>,
    pub(crate) countdown: Option<Countdown>,
}

/// L14.2.
#[derive(Clone, Copy)]
pub(crate) struct Countdown {
    /// The tick on which it last started.
    pub(crate) started: u32,
    pub(crate) left: u8,
}

impl Countdown {
    pub(crate) const LENGTH: u8 = 13;
}

impl Game {
    /// L5.1, step 2.
    #[inline]
    pub(crate) fn check_for_the_end(&mut self, events: &mut impl Sink<Event>) {
        if self.state.ending.countdown.is_some() {
            return;
        }
        if self.state.ending.won_on.is_some() {
            self.start_countdown();
        } else if u64::from(self.state.tick) >= self.layout.deadline {
            self.kill_player(Death::OutOfTime, events);
        }
    }

    pub(crate) const fn start_countdown(&mut self) {
        let countdown = Countdown { started: self.state.tick, left: Countdown::LENGTH };
        self.state.ending.countdown = Some(countdown);
    }

    #[inline]
    pub(crate) const fn count_down(&mut self) {
        if let Some(countdown) = &mut self.state.ending.countdown {
            countdown.left -= 1;
            if countdown.left == 0 {
                // So that a live game and its recording end in the same state.
                self.state.pending = Directions::NONE;
            }
        }
    }

    #[inline]
    pub(crate) const fn is_over(&self) -> bool {
        self.has_counted_down() || self.state.tick == TICK_LIMIT
    }

    /// Whether there is no [`outcome`](Self::outcome) yet.
    #[inline]
    pub(crate) const fn is_undecided(&self) -> bool {
        let Ending { won_on, death, .. } = &self.state.ending;
        won_on.is_none() && death.is_none() && self.state.tick != TICK_LIMIT
    }

    #[inline]
    const fn has_counted_down(&self) -> bool {
        matches!(self.state.ending.countdown, Some(Countdown { left: 0, .. }))
    }

    /// L14.1.
    #[inline]
    pub(crate) const fn clock_reading(&self) -> u32 {
        match self.state.ending.countdown {
            Some(countdown) => countdown.started,
            None => self.state.tick.saturating_sub(1),
        }
    }

    #[inline]
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let Ending { won_on, death, .. } = self.state.ending;
        if self.state.tick == TICK_LIMIT && !self.has_counted_down() {
            return Some(Outcome::Lost(death.unwrap_or(Death::OutOfTime)));
        }
        // A killing after the win moves the clock on (L14.4), and a solution that claimed less
        // than the clock would be cut off.
        let time = won_on.map(|tick| Tick::new((tick + 1).max(self.clock_reading()).into()));
        time.map(|time| Outcome::Won { time }).or(death.map(Outcome::Lost))
    }
}
