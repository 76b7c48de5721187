//! Routes in JSON, played on the first stock level.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz::files::check("1_Stock.json", bytes));
