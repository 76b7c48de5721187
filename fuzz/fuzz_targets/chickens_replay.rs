//! The payloads of Chickens replays, played on the stock levels.
#![no_main]

use fuzz::engines::check_replay;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_replay::<chickens_sim::Game>(bytes));
