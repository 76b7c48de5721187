//! CCX files.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz::files::check("set.ccx", bytes));
