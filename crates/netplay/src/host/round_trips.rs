//! Measuring a guest's round trips, and fitting the input delay to them.

use std::{collections::VecDeque, time::Duration};

use crate::{limits::MAX_DELAY, play::duration_of};

/// How many round trips are remembered.
const WINDOW: usize = 32;
/// How many it takes to start a match. Until then they are measured back to back.
const ENOUGH: usize = 4;
/// The pause between an answer and the next ping.
const PAUSE: Duration = Duration::from_millis(100);
/// The ticks of delay beyond the round trip, since peers' frames do not fall together.
const MARGIN: u64 = 2;

/// There is one ping out at a time, so a stall spoils only one measurement.
#[derive(Debug, Default)]
pub(super) struct RoundTrips {
    latest: VecDeque<Duration>,
    asked: Option<Duration>,
    answered: Duration,
}

impl RoundTrips {
    /// Whether to ping now.
    pub(super) fn ask(&mut self, now: Duration) -> bool {
        let is_time = self.asked.is_none() && (!self.are_known() || now >= self.answered + PAUSE);
        if is_time {
            self.asked = Some(now);
        }
        is_time
    }

    /// Takes a pong, and says whether one was asked for.
    pub(super) fn answer(&mut self, now: Duration) -> bool {
        let Some(asked) = self.asked.take() else { return false };
        if self.latest.len() == WINDOW {
            self.latest.pop_front();
        }
        self.latest.push_back(now.saturating_sub(asked));
        self.answered = now;
        true
    }

    /// When the ping that is out was sent.
    pub(super) const fn asked(&self) -> Option<Duration> {
        self.asked
    }

    pub(super) fn are_known(&self) -> bool {
        self.latest.len() >= ENOUGH
    }

    pub(super) fn usual(&self) -> Option<Duration> {
        self.longest_but(self.latest.len() / 2)
    }

    /// The input delay, in ticks, that covers all but the longest eighth.
    pub(super) fn delay(&self) -> Option<u8> {
        let long = self.longest_but(self.latest.len().div_ceil(8)).filter(|_| self.are_known())?;
        let ticks = (0..MAX_DELAY).find(|&ticks| duration_of(2 * ticks + 1) >= 2 * long);
        u8::try_from(ticks.map_or(MAX_DELAY, |ticks| MAX_DELAY.min(ticks + MARGIN))).ok()
    }

    fn longest_but(&self, count: usize) -> Option<Duration> {
        let mut sorted = Vec::from(self.latest.clone());
        sorted.sort_unstable();
        sorted.into_iter().nth_back(count)
    }
}
