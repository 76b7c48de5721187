//! Real time, turned into ticks.

use std::time::Duration;

use chickens_sim::TICKS_PER_SECOND;

/// How long a freeze lasts before players are told whom it is for.
const NOTICEABLE: Duration = Duration::from_millis(250);
/// The most ticks in one update when there is no pacing, so that the connections are still served.
const SPRINT: u64 = 60;

/// How long so many ticks take.
pub(crate) fn duration_of(ticks: u64) -> Duration {
    Duration::from_secs(ticks) / TICKS_PER_SECOND
}

#[derive(Debug, Default)]
pub(super) struct Clock {
    /// The time that has passed and not been played.
    owed: Duration,
    /// How long the present freeze has lasted, if there is one.
    freeze: Option<Duration>,
}

impl Clock {
    pub(super) fn pass(&mut self, time: Duration) {
        self.owed += time;
    }

    pub(super) fn sprint(&mut self) {
        self.owed = duration_of(SPRINT);
    }

    pub(super) fn is_due(&self) -> bool {
        self.owed >= duration_of(1)
    }

    pub(super) fn tick(&mut self) {
        self.owed = self.owed.saturating_sub(duration_of(1));
        self.freeze = None;
    }

    /// Stops at the tick that is due, and gives how much of the `elapsed` time came after that. It
    /// is not made up later.
    pub(super) fn freeze(&mut self, elapsed: Duration) -> Duration {
        let lost = self.owed.saturating_sub(duration_of(1)).min(elapsed);
        self.freeze = Some(self.freeze.unwrap_or_default() + lost);
        self.owed = duration_of(1);
        lost
    }

    pub(super) const fn is_frozen(&self) -> bool {
        self.freeze.is_some()
    }

    pub(super) fn is_noticeably_frozen(&self) -> bool {
        self.freeze >= Some(NOTICEABLE)
    }

    pub(super) fn fraction(&self) -> f32 {
        self.owed.div_duration_f32(duration_of(1)).min(1.0)
    }
}
