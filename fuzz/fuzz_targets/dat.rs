//! DAT files, which must come back byte for byte, and their levels under all rules.
#![no_main]

use tile_core::dat::LevelSet;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(mut set) = LevelSet::parse(bytes) {
        assert_eq!(set.to_bytes(), bytes);
        set.fix_lynx();
    }
    fuzz::files::check("set.dat", bytes);
});
