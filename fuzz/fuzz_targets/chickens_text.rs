//! Chickens groups as text, and their levels in play.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz::files::check("group.txt", bytes));
