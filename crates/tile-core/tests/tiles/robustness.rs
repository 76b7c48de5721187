//! No bytes make a reader panic, and whatever is read is written back the same.

use proptest::{collection::vec, prelude::*, sample::Index};
use tile_core::{Ruleset, dat, route::Route, text, tws};

use crate::raw::{FLOOR, PASSWORD, body, dat_file, field, solved, tws_file};

/// Good bytes with a few stretches replaced, or only their start and then noise.
fn mutated(good: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let start = good[..4].to_vec();
    let edits = vec((any::<Index>(), 0..3usize, vec(any::<u8>(), 0..3)), 0..5);
    let edited = edits.prop_map(move |edits| {
        let mut bytes = good.clone();
        for (place, length, new) in edits {
            let place = place.index(bytes.len());
            bytes.splice(place..bytes.len().min(place + length), new);
        }
        bytes
    });
    let noise = vec(prop_oneof![any::<u8>(), 0..8u8], 0..200);
    prop_oneof![3 => edited, 1 => noise.prop_map(move |noise| [&start[..], &noise].concat())]
}

fn good_dat() -> Vec<u8> {
    let fields = [&field(3, b"T\0"), PASSWORD, &field(4, &[1; 10]), &field(10, &[1, 2])].concat();
    dat_file(&[body(1, FLOOR, FLOOR, &fields), body(2, &[1, 2, 3], FLOOR, &fields)])
}

fn good_tws() -> Vec<u8> {
    let moves = [0x0D, 0xE4, 0x82, 0x0C, 0xB3, 0x18, 0x0F, 0, 1, 0];
    tws_file(&[&[0; 20], &solved(1, "ABCD", &moves), &[], b"\x02\0EFGH"])
}

proptest! {
    #![proptest_config(testkit::seeded(2000))]

    #[test]
    fn dat(bytes in mutated(good_dat())) {
        let Ok(set) = dat::LevelSet::parse(&bytes) else { return Ok(()) };
        prop_assert_eq!(set.to_bytes(), bytes);
        for level in set.records().iter().flat_map(dat::Record::level) {
            prop_assert_eq!(dat::Record::of_level(&level).unwrap().level(), Ok(level));
        }
    }

    #[test]
    fn tws(bytes in mutated(good_tws())) {
        let Ok(file) = tws::SolutionFile::parse(&bytes) else { return Ok(()) };
        prop_assert_eq!(file.to_bytes(), bytes);
        for record in file.records() {
            prop_assert_eq!(record.solution().is_some(), record.has_solution());
        }
    }

    #[test]
    fn route(text in "[-uldrULDR_ \x00-\x14↖⇖\u{AE}-\u{151}]{0,12}") {
        for ruleset in Ruleset::ALL {
            let Ok(route) = Route::parse(&text, ruleset) else { continue };
            prop_assert_eq!(Route::parse(&route.to_string(), ruleset), Ok(route));
        }
    }
}

proptest! {
    #![proptest_config(testkit::seeded(500))]

    #[test]
    fn text(bytes in mutated(include_bytes!("../fixtures/tiles-1.txt").to_vec())) {
        let Ok(set) = text::parse(&String::from_utf8_lossy(&bytes)) else { return Ok(()) };
        prop_assert_eq!(text::parse(&set.to_string()), Ok(set));
    }
}
