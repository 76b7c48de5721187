//! The payloads of MS replays, played on the stock levels.
#![no_main]

use fuzz::engines::check_replay;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_replay::<ms_rules::Game>(bytes));
