//! The ways in which things change with time.

use std::{f32::consts::TAU, time::Duration};

/// The seconds since a shot began.
#[derive(Clone, Copy)]
pub(crate) struct Clock(pub(crate) f32);

impl Clock {
    /// The clock of one who does the same so many seconds later.
    pub(crate) fn late(self, seconds: f32) -> Self {
        Self(self.0 - seconds)
    }

    /// A clock that stops at `time`.
    pub(crate) fn until(self, time: f32) -> Self {
        Self(self.0.min(time))
    }

    pub(crate) fn after(self, time: f32) -> bool {
        self.0 >= time
    }

    pub(crate) fn during(self, start: f32, end: f32) -> bool {
        (start..end).contains(&self.0)
    }

    /// From 0 to 1, steadily.
    pub(crate) fn ramp(self, start: f32, end: f32) -> f32 {
        ((self.0 - start) / (end - start)).clamp(0.0, 1.0)
    }

    /// From 0 to 1, starting and stopping gently.
    pub(crate) fn ease(self, start: f32, end: f32) -> f32 {
        let share = self.ramp(start, end);
        share * share * (3.0 - 2.0 * share)
    }

    /// From 0 to 1, ever faster.
    pub(crate) fn fall(self, start: f32, end: f32) -> f32 {
        self.ramp(start, end).powi(2)
    }

    /// From 0 to 1 and back, as a thrown thing goes.
    pub(crate) fn hop(self, start: f32, end: f32) -> f32 {
        let share = self.ramp(start, end);
        4.0 * share * (1.0 - share)
    }

    /// 1 between two times and 0 outside them, with a fifth of a second to change.
    pub(crate) fn hold(self, start: f32, end: f32) -> f32 {
        self.ease(start, start + 0.2) - self.ease(end, end + 0.2)
    }

    /// From 0 to 1 at `time`, overshooting.
    pub(crate) fn pop(self, time: f32) -> f32 {
        self.ease(time, time + 0.15) + 0.3 * self.hop(time + 0.05, time + 0.3)
    }

    /// A shudder that starts at `time` and dies away, within -1 and 1.
    pub(crate) fn twang(self, time: f32) -> f32 {
        let since = (self.0 - time).max(0.0);
        (since * 4.0 * TAU).sin() * (-5.0 * since).exp()
    }

    /// Between -1 and 1, so many times a second.
    pub(crate) fn wave(self, rate: f32) -> f32 {
        (self.0 * rate * TAU).sin()
    }

    /// From 0 to 1, again and again, so many times a second.
    pub(crate) fn cycle(self, rate: f32) -> f32 {
        (self.0 * rate).rem_euclid(1.0)
    }

    /// Eases through these times and values.
    pub(crate) fn through(self, keys: &[(f32, f32)]) -> f32 {
        let legs = keys
            .array_windows()
            .map(|[(start, from), (end, to)]| (to - from) * self.ease(*start, *end));
        keys[0].1 + legs.sum::<f32>()
    }

    /// The last of these whose time has come, or else the first.
    pub(crate) fn pick<T: Copy>(self, cues: &[(f32, T)]) -> T {
        cues.iter().rfind(|(time, _)| self.after(*time)).unwrap_or(&cues[0]).1
    }

    /// Which of eight frames is on, at so many a second.
    pub(crate) fn frame(self, rate: u32) -> u8 {
        // The head start is for clocks that are late.
        let count = scene::beat(Duration::from_secs_f32((self.0 + 64.0).max(0.0)), rate);
        count.to_le_bytes()[0] % 8
    }
}
