//! The payloads of Lynx replays, played on the stock levels.
#![no_main]

use fuzz::engines::check_replay;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_replay::<lynx_rules::Game>(bytes));
