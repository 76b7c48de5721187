use std::time::Duration;

/// A limit on a rate: so many at once, and then one in each interval.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    burst: u32,
    interval: Duration,
    /// When all that has been spent will have been earned back.
    whole_at: Duration,
}

impl Allowance {
    pub(crate) const fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, whole_at: Duration::ZERO }
    }

    pub(crate) fn is_whole(&self, now: Duration) -> bool {
        self.whole_at <= now
    }

    pub(crate) fn is_spent(&self, now: Duration) -> bool {
        self.whole_at.saturating_sub(now) > self.interval * (self.burst - 1)
    }

    /// Spends one, if there is one.
    pub(crate) fn spend(&mut self, now: Duration) -> bool {
        let has_one = !self.is_spent(now);
        if has_one {
            self.whole_at = self.whole_at.max(now) + self.interval;
        }
        has_one
    }
}
