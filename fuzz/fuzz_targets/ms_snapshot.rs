//! The payloads of MS snapshots, and the games that they restore.
#![no_main]

use fuzz::engines::check_snapshot;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_snapshot::<ms_rules::Game>(bytes));
