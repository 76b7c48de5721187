//! Throughput benchmarks of the three engines. This is what they share.

pub mod chickens;
mod clock;
pub mod tiles;

use criterion::Criterion;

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
