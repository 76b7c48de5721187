//! TWS files, which must come back byte for byte, and their solutions on the stock levels.
#![no_main]

use tile_core::tws::SolutionFile;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(file) = SolutionFile::parse(bytes) {
        assert_eq!(file.to_bytes(), bytes);
    }
    fuzz::files::check("set.tws", bytes);
});
