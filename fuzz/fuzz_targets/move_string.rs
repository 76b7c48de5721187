//! Move strings, played on the first stock level under both rulesets.
#![no_main]

use tile_core::{Ruleset, route::Route};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for ruleset in Ruleset::ALL {
        if let Ok(route) = Route::parse(&String::from_utf8_lossy(bytes), ruleset) {
            assert_eq!(Route::parse(&route.to_string(), ruleset), Ok(route));
        }
    }
    fuzz::files::check("1_Stock.txt", bytes);
});
