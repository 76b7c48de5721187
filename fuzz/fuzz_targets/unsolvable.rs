//! Lists of unsolvable levels.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz::files::check("unslist.txt", bytes));
