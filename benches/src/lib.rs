//! Throughput benchmarks of the three engines. This is what they share.

use std::hint::black_box;

use core_sim::Replay;
use criterion::{Criterion, Throughput};
use testkit::corpus::Suite;
use tile_core::{Level, TileGame};

/// Measures the ticks a second at which `G` plays each generated tier, and each public set that is
/// present. Setting the levels up is part of the time; reading the files is not.
///
/// # Panics
/// If a suite's traces are not the expected ones, or a timed run plays another number of ticks.
pub fn tile_ticks<G: TileGame>(criterion: &mut Criterion, tiers: &[&str], public_sets: &[&str]) {
    let generated = tiers.iter().map(|name| (name, Suite::generated(name)));
    let public = public_sets.iter().filter_map(|name| Some((name, Suite::public(name)?)));
    let mut group = criterion.benchmark_group(format!("{} ticks", G::RULESET));
    for (name, suite) in generated.chain(public) {
        let workload = Workload::<G>::of(&suite);
        let ticks = workload.play();
        let mut checked = false;
        group.throughput(Throughput::Elements(ticks));
        group.bench_function(*name, |bencher| {
            // Checked here, so that a suite that is filtered out costs little.
            if !std::mem::replace(&mut checked, true) {
                suite.assert_traces::<G>(workload.0.len());
            }
            bencher.iter(|| assert_eq!(workload.play(), ticks));
        });
    }
    group.finish();
}

/// Levels, each with the inputs to play on it.
struct Workload<G: TileGame>(Vec<(Level, Replay<G>)>);

impl<G: TileGame> Workload<G> {
    fn of(suite: &Suite) -> Self {
        let games = suite.load().into_iter();
        Self(games.map(|(level, solution)| (level, solution.to_replay())).collect())
    }

    /// Plays each level that the rules accept, and counts the ticks.
    fn play(&self) -> u64 {
        let games = self.0.iter().filter_map(|(level, replay)| replay.play(level, &mut ()).ok());
        games.map(|game| black_box(&game).tick().get()).sum()
    }
}
