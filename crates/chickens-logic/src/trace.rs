//! The history of one bit.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use core_sim::Tick;

/// The most runs that a trace holds. The newer half is always exact.
const CAPACITY: usize = 2048;

/// From a tick until the next run, a bit read this, or changed too often to remember.
type Run = (Tick, Option<bool>);

/// Never empty. When it is full, the shortest of its older runs are blurred together, so that it
/// always reaches back to the start.
#[derive(Clone, Debug)]
pub(crate) struct Trace(Vec<Run>);

impl Trace {
    pub(crate) fn new(reading: bool) -> Self {
        Self(vec![(Tick::ZERO, Some(reading))])
    }

    /// Notes the reading at the end of `tick`, which is no earlier than the last.
    pub(crate) fn push(&mut self, tick: Tick, reading: bool) {
        // A probe that goes out and is lit again in one tick has not changed (C4.3).
        self.0.pop_if(|(from, _)| *from == tick);
        if self.0.last().is_none_or(|(_, last)| *last != Some(reading)) {
            if self.0.len() == CAPACITY {
                self.blur();
            }
            self.0.push((tick, Some(reading)));
        }
    }

    /// The reading throughout `ticks`, if there was just one.
    pub(crate) fn steady(&self, ticks: Range<Tick>) -> Option<bool> {
        let next = self.0.partition_point(|(from, _)| *from <= ticks.start);
        let (_, reading) = self.0[next - 1];
        reading.filter(|_| self.0.get(next).is_none_or(|(from, _)| *from >= ticks.end))
    }

    /// Blurs the shortest three quarters of the older half. At most a quarter stay, with one blur
    /// between each two, so that frees half of the half.
    fn blur(&mut self) {
        const OLD: usize = CAPACITY / 2;
        let mut by_length: Vec<_> = (0..OLD).collect();
        let length =
            |&run: &usize| (self.0[run].1.is_some(), self.0[run + 1].0.since(self.0[run].0), run);
        let (shortest, ..) = by_length.select_nth_unstable_by_key(OLD / 4 * 3, length);
        for &mut run in shortest {
            self.0[run].1 = None;
        }
        self.0.dedup_by_key(|(_, reading)| *reading);
    }

    pub(crate) fn footprint(&self) -> usize {
        size_of_val(self.0.as_slice())
    }
}
