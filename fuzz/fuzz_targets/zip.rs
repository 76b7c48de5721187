//! Zip files, and the sets in them.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz::files::check("sets.zip", bytes));
