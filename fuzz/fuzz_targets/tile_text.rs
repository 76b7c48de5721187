//! Tile levels as text, and those levels under all rules.
#![no_main]

use tile_core::text;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(set) = text::parse(&String::from_utf8_lossy(bytes)) {
        assert_eq!(text::parse(&set.to_string()), Ok(set));
    }
    fuzz::files::check("set.txt", bytes);
});
