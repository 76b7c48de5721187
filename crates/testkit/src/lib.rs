#![doc = include_str!("../README.md")]
#![expect(clippy::missing_panics_doc, reason = "a failed check is a panic")]

pub mod corpus;
pub mod laws;
#[cfg(feature = "network")]
pub mod network;
#[cfg(feature = "chickens")]
pub mod plain;
pub mod random_tiles;
pub mod scenario;

use proptest::test_runner::{Config, RngSeed};

/// A proptest configuration that tries the same `cases` on every run.
///
/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override both, for a longer search.
pub fn seeded(cases: u32) -> Config {
    let from_environment = Config::default();
    Config {
        cases: std::env::var_os("PROPTEST_CASES").map_or(cases, |_| from_environment.cases),
        rng_seed: match from_environment.rng_seed {
            RngSeed::Random => RngSeed::Fixed(0xC41C_4E25),
            fixed @ RngSeed::Fixed(_) => fixed,
        },
        failure_persistence: None,
        ..from_environment
    }
}
