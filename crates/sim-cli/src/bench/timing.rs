//! Measuring one workload.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use chickens_sim::Game;
use core_sim::Simulation;
use serde::Serialize;
use workloads::{Recordings, Sandbox};

/// A batch is long beside the cost of reading the clock, and short enough to run undisturbed.
const BATCH: Duration = Duration::from_micros(500);

/// An engine with a quick hash for searches, as all three have.
pub(super) trait Searchable: Simulation {
    fn state_hash(&self) -> u64;
}

impl Searchable for ms_rules::Game {
    fn state_hash(&self) -> u64 {
        tile_core::TileGame::state_hash(self)
    }
}

impl Searchable for lynx_rules::Game {
    fn state_hash(&self) -> u64 {
        tile_core::TileGame::state_hash(self)
    }
}

impl Searchable for Game {
    fn state_hash(&self) -> u64 {
        self.state_hash()
    }
}

/// What is measured of a workload. Times and sizes are the means over its levels.
#[derive(Debug, Serialize)]
pub(super) struct Figures {
    levels: usize,
    /// Those of one run through it.
    pub(super) ticks: u64,
    pub(super) ticks_per_second: u64,
    pub(super) set_up_ns: u64,
    pub(super) copy_ns: u64,
    pub(super) hash_ns: u64,
    pub(super) snapshot_ns: u64,
    pub(super) state_bytes: usize,
}

/// Shares out the time for a workload: half to its ticks, and an eighth to each other figure.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stopwatch {
    eighth: Duration,
}

impl Stopwatch {
    pub(super) fn new(time: Duration) -> Self {
        Self { eighth: time / 8 }
    }

    /// Setting each level up is part of a run. The rules must accept them all.
    pub(super) fn replays<S: Searchable>(self, recordings: &Recordings<S>) -> Figures {
        let mut ticks = 0;
        let run = quickest(4 * self.eighth, || ticks = recordings.play());
        let starts = recordings.games().iter().map(|(level, replay)| (level, replay.start()));
        self.figures(
            ticks,
            run,
            &starts.collect::<Vec<_>>(),
            &recordings.halfway().collect::<Vec<S>>(),
        )
    }

    /// Each run carries on from the last, once the level has filled up.
    pub(super) fn sandbox(self, sandbox: &Sandbox) -> Figures {
        let mut game = sandbox.filled();
        let run =
            quickest(4 * self.eighth, || game.wait_until(game.tick() + Sandbox::PERIOD, &mut ()));
        let level = game.level().clone();
        self.figures::<Game>(Sandbox::PERIOD, run, &[(&level, &Sandbox::SEED)], &[game])
    }

    fn figures<S: Searchable>(
        self,
        ticks: u64,
        run: Duration,
        starts: &[(&S::Level, &S::Start)],
        states: &[S],
    ) -> Figures {
        let levels = states.len();
        let each = |work: &mut dyn FnMut()| {
            saturate(quickest(self.eighth, work).as_nanos() / levels.max(1) as u128)
        };
        let mut copies = states.to_vec();
        Figures {
            levels,
            ticks,
            ticks_per_second: saturate(u128::from(ticks) * 1_000_000_000 / run.as_nanos().max(1)),
            set_up_ns: each(&mut || {
                for (level, start) in starts {
                    black_box(&S::new(level, start));
                }
            }),
            copy_ns: each(&mut || black_box(&mut copies).clone_from_slice(states)),
            hash_ns: each(&mut || {
                for state in black_box(states) {
                    black_box(state.state_hash());
                }
            }),
            snapshot_ns: each(&mut || {
                for state in states {
                    black_box(state.snapshot());
                }
            }),
            state_bytes: states.iter().map(S::footprint).sum::<usize>() / levels.max(1),
        }
    }
}

/// What `work` takes in the quickest of the batches that fit in `time`, since a busy machine only
/// ever adds to it. It is done at least once.
fn quickest(time: Duration, mut work: impl FnMut()) -> Duration {
    let (began, mut best, mut count) = (Instant::now(), Duration::MAX, 1);
    loop {
        let batch = Instant::now();
        (0..count).for_each(|_| work());
        let taken = batch.elapsed();
        best = best.min(taken / count);
        if began.elapsed() >= time {
            return best;
        }
        if taken < BATCH {
            // A short batch is timed too coarsely to count.
            (best, count) = (Duration::MAX, count.saturating_mul(2));
        }
    }
}

fn saturate(number: u128) -> u64 {
    number.try_into().unwrap_or(u64::MAX)
}
