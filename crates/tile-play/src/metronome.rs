use core::time::Duration;

/// Deals out ticks at even intervals, however the passing time is cut into frames.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Metronome {
    interval: Duration,
    until_next: Duration,
}

impl Metronome {
    /// The first tick is due as soon as any time passes.
    pub(crate) const fn new(interval: Duration) -> Self {
        Self { interval, until_next: Duration::ZERO }
    }

    pub(crate) fn set_interval(&mut self, interval: Duration) {
        *self = Self { interval, until_next: self.until_next.min(interval) };
    }

    /// Spends `time` up to the next tick, and says whether it reached it.
    pub(crate) fn beat(&mut self, time: &mut Duration) -> bool {
        let is_due = *time > self.until_next;
        let spent = self.until_next.min(*time);
        *time = time.saturating_sub(spent);
        self.until_next =
            if is_due { self.interval } else { self.until_next.saturating_sub(spent) };
        is_due
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub(crate) fn fraction(&self) -> f32 {
        1.0 - self.until_next.div_duration_f32(self.interval)
    }
}
