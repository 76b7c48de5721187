//! Ticks in which nothing happens but that objects travel.

use core_sim::Tick;

use super::{Game, State, snapshot::MAX_COUNT};
use crate::Level;

/// From here on every tick is played, so that no wait takes the clock to where it could overflow.
const HORIZON: Tick = Tick::new(MAX_COUNT / 2);

impl Game {
    /// Unless a player does something, nothing happens before this tick: objects only travel.
    /// [`wait_until`](core_sim::Simulation::wait_until) gets there at no cost.
    ///
    /// It is for searches, which need not look at the ticks in between. Nothing may happen on it
    /// either, and games that are equal may differ in it.
    pub fn next_busy_tick(&self) -> Tick {
        self.state.next_busy.max(self.state.tick)
    }
}

impl State {
    /// Looks ahead, after a tick has been played and judged.
    pub(super) fn find_next_busy(&mut self, level: &Level) {
        let arrival = self.traffic.ticks_to_next().map(|ticks| self.tick + (ticks - 1));
        let last_tick = level.time_limit().map(|limit| Tick::new(limit).earlier_by(1));
        let causes = [arrival, self.timers.first_due(), self.fights.next_meeting(), last_tick];
        self.next_busy = causes
            .into_iter()
            .fold(HORIZON, |first, cause| cause.map_or(first, |tick| tick.min(first)));
    }

    /// Passes over idle ticks, up to `until` at the most.
    #[inline]
    pub(super) fn skip_idle(&mut self, until: Tick) {
        let ticks = self.next_busy.min(until).since(self.tick);
        self.traffic.pass(ticks);
        self.tick = self.tick + ticks;
    }
}
