use std::time::{Duration, SystemTime};

use bevy::prelude::*;
use core_sim::{Pcg, Seed};

/// Deals out a game's ticks at a fixed rate, whatever the frame rate. Each game has its own, since
/// the three engines' ticks differ in length.
#[derive(Component, Debug)]
pub(crate) struct Pace {
    tick: Duration,
    /// The time that has passed since the last tick.
    spare: Duration,
}

impl Pace {
    /// The first tick is due at once, so that the key which starts a game is felt at once.
    pub(crate) const fn new(tick: Duration) -> Self {
        Self { tick, spare: tick }
    }

    /// How many ticks fall due as `elapsed` passes.
    pub(crate) fn advance(&mut self, elapsed: Duration) -> u32 {
        self.spare += elapsed;
        let mut due = 0;
        while let Some(spare) = self.spare.checked_sub(self.tick) {
            self.spare = spare;
            due += 1;
        }
        due
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub(crate) fn fraction(&self) -> f32 {
        self.spare.div_duration_f32(self.tick)
    }
}

/// A seed for an attempt that is not to be like the last.
pub(crate) fn fresh_seed() -> Seed {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Pcg::new(Seed::new(now.as_secs()), now.subsec_nanos().into()).fresh_seed()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frame_rate_makes_no_difference() {
        for frames_a_second in [10, 50, 250] {
            let mut pace = Pace::new(Duration::from_millis(55));
            let frame = Duration::from_secs(1) / frames_a_second;
            let ticks: u32 = (0..11 * frames_a_second).map(|_| pace.advance(frame)).sum();
            assert_eq!(ticks, 1 + 200, "at {frames_a_second} frames a second");
        }
    }
}
