//! Throughput benchmarks of the three engines. This is what they share.

pub mod chickens;
mod clock;

use criterion::{Criterion, Throughput};
use testkit::corpus::Suite;
use tile_core::TileGame;
use workloads::Recordings;

pub use crate::clock::CpuTime;

/// Criterion as the command line sets it up, timing by [`CpuTime`].
pub fn by_cpu_time() -> Criterion<CpuTime> {
    Criterion::default().with_measurement(CpuTime).configure_from_args()
}

/// Whether this is `cargo bench`. Under `cargo test` each benchmark runs once, for its assertions,
/// and should be small.
pub fn is_measuring() -> bool {
    std::env::args().any(|argument| argument == "--bench")
}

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
        let games = suite.load().into_iter().map(|(level, solution)| (level, solution.to_replay()));
        let workload: Recordings<G> = games.collect();
        let ticks = workload.play();
        let mut checked = false;
        group.throughput(Throughput::Elements(ticks));
        group.bench_function(*name, |bencher| {
            // Checked here, so that a suite that is filtered out costs little.
            if !std::mem::replace(&mut checked, true) {
                suite.assert_traces::<G>(workload.games().len());
            }
            bencher.iter(|| assert_eq!(workload.play(), ticks));
        });
    }
    group.finish();
}
