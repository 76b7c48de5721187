//! The order in which eggs visit a signal's runs, and the latest that they can get there.

use std::collections::{BTreeMap, BTreeSet};

use chickens_sim::{HOLD_TICKS, UNITS_PER_BLOCK};

use super::panel::{Effect, Panel, Run};
use crate::cover::Signal;

/// The ticks in which an egg crosses a block (C1.1).
const BLOCK_TICKS: u32 = UNITS_PER_BLOCK as u32 / 2;
/// The ticks until a relay or a probe has followed its pipe: it lets go, or the next egg has come.
#[expect(clippy::cast_possible_truncation, reason = "it is 120")]
const LAG: u32 = HOLD_TICKS as u32;

/// Every run with the number of its panel. Each signal's are together, the one that makes it first,
/// and the rest in the order of their panels.
pub(super) fn chained<'a>(panels: impl IntoIterator<Item = &'a Panel>) -> Vec<(usize, &'a Run)> {
    let numbered = panels.into_iter().enumerate();
    let mut runs: Vec<_> =
        numbered.flat_map(|(number, it)| it.runs.iter().map(move |run| (number, run))).collect();
    runs.sort_by_key(|(_, run)| (run.signal, run.inlet.is_some()));
    runs
}

/// Whether the eggs of one run go on to the next that is [`chained`].
pub(super) fn leads_to(run: &Run, next: &Run) -> bool {
    run.signal == next.signal || (run.signal, next.signal) == (Signal::TAKE, Signal::SHOW)
}

/// Times in ticks from when the clock's egg sets out, or from power-on.
#[derive(Debug)]
pub(super) struct Timing {
    /// The blocks that the egg must travel between its laps, so that every latch that the first
    /// opened has shut, and has set the relay of the latch that the second will open.
    pub(super) delay: u32,
    /// When no relay or probe can change any more.
    pub(super) settled: u32,
}

impl Timing {
    /// The clock's panel must come first, if there is one.
    pub(super) fn of(panels: &[&Panel]) -> Self {
        let lead: BTreeMap<_, _> = panels.iter().flat_map(|it| &it.sources).copied().collect();
        let travel = |signal| lead.get(&signal).map_or(0, |blocks| blocks * BLOCK_TICKS);
        // When the relays that make each signal are set, and the signals that follow the first lap.
        let mut set = BTreeMap::<Signal, u32>::new();
        let (mut strobes, mut takers) = (BTreeSet::from([Signal::TAKE]), BTreeSet::new());
        let (mut first_lap, mut taken, mut settled) = (0, 0, 0);

        for runs in chained(panels.iter().copied()).chunk_by(|a, b| a.1.signal == b.1.signal) {
            let signal = runs[0].1.signal;
            let mut time = set.get(&signal).copied().unwrap_or(0) + travel(signal);
            for (_, run) in runs {
                for tap in &run.taps {
                    let followed = time + tap.along * BLOCK_TICKS + LAG;
                    match tap.effect {
                        Effect::Drives(out) | Effect::Opens(out) => {
                            assert!(out > signal, "a signal is newer than those that it follows");
                            let latest = set.entry(out).or_default();
                            *latest = followed.max(*latest);
                            if strobes.contains(&signal) {
                                let is_latch = tap.effect == Effect::Opens(out);
                                if is_latch { &mut takers } else { &mut strobes }.insert(out);
                            }
                        }
                        Effect::Stored if takers.contains(&signal) => taken = taken.max(followed),
                        Effect::Stored | Effect::Allows => {}
                        Effect::Lights(blocks) => {
                            settled = settled.max(followed + blocks * BLOCK_TICKS + LAG);
                        }
                    }
                }
                time += run.blocks * BLOCK_TICKS;
            }
            if signal == Signal::TAKE {
                first_lap = time;
                set.insert(Signal::SHOW, time);
            }
            settled = settled.max(time + LAG);
        }
        Self { delay: taken.saturating_sub(first_lap).div_ceil(BLOCK_TICKS), settled }
    }
}
