use proptest::prelude::*;
use testkit::scenario::at;
use tile_core::{
    Coordinates, Level, Password, Ruleset, Tile, Wire,
    dat::{LevelSet, Record, Unwritable},
};

use crate::{
    any,
    raw::{FLOOR, PASSWORD, body, dat_file, field, plain_body},
};

fn changed(change: impl FnOnce(&mut Level)) -> Level {
    let mut level = Level::new(1);
    change(&mut level);
    level
}

fn refusal(change: impl FnOnce(&mut Level)) -> String {
    Record::of_level(&changed(change)).unwrap_err().to_string()
}

#[test]
fn a_level_has_exactly_these_bytes() {
    let level = changed(|level| {
        (level.title, level.password) = ("É".into(), "ABCD".parse().unwrap());
        (level.time_limit, level.chips_needed) = (200, 3);
        level.upper.tiles_mut()[..3].fill(Tile::WALL);
        level.upper.tiles_mut()[3..7].fill(Tile::WATER);
        level.upper.tiles_mut()[7..].fill(Tile::VOID);
    });
    let fields = [&field(3, b"\xC9\0"), PASSWORD].concat();
    let set = LevelSet::new(Ruleset::Ms, [Record::of_level(&level).unwrap()]).unwrap();
    assert_eq!(set.to_bytes(), dat_file(&[body(1, &[1, 1, 1, 0xFF, 4, 3], FLOOR, &fields)]));
    assert_eq!(set.with_ruleset(Ruleset::Lynx).to_bytes()[..4], [0xAC, 0xAA, 2, 1]);
}

#[test]
fn records_keep_their_bytes_in_another_set() {
    let odd = body(7, &[1], &[0xF0], &[&field(99, b"kept"), PASSWORD, &[3]].concat());
    let set = LevelSet::parse(&dat_file(&[plain_body(1), odd.clone()])).unwrap();
    let reversed = LevelSet::new(Ruleset::Ms, set.records().iter().rev().cloned()).unwrap();
    assert_eq!(reversed, LevelSet::parse(&dat_file(&[odd, plain_body(1)])).unwrap());
}

#[test]
fn what_does_not_fit_is_an_error() {
    let place = Coordinates { x: 0, y: 0 };
    let wire = Wire { button: place, target: place };
    let too_many = |most, what| {
        format!("a DAT file holds at most {most} {what}, and this level has {}", most + 1)
    };
    assert_eq!(refusal(|level| level.trap_wires = vec![wire; 26]), too_many(25, "trap wires"));
    assert_eq!(refusal(|level| level.clone_wires = vec![wire; 32]), too_many(31, "clone wires"));
    assert_eq!(
        refusal(|level| level.monsters = vec![place; 128]),
        too_many(127, "moving monsters")
    );
    assert_eq!(refusal(|level| level.hint = "é".repeat(256)), too_many(255, "characters of hint"));

    let cannot_hold = |what| format!("a DAT file cannot hold the character {what}");
    assert_eq!(refusal(|level| level.title = "鶏".into()), cannot_hold("'鶏' in its title"));
    assert_eq!(refusal(|level| level.author = "a\0b".into()), cannot_hold("'\\0' in its author"));
    let password = Password::from_bytes(*b"AB\x99D");
    assert_eq!(refusal(|level| level.password = password), cannot_hold("'™' in its password"));

    let hole = changed(|level| level.lower[at(3, 4)] = Tile::VOID);
    assert_eq!(Record::of_level(&hole), Err(Unwritable::Void(at(3, 4))));
    assert_eq!(Record::of_level(&Level::new(0)), Err(Unwritable::NumberZero));
    assert_eq!(LevelSet::new(Ruleset::Ms, []), Err(Unwritable::LevelCount(0)));
}

#[test]
fn text_may_fill_its_field() {
    for length in [254, 255] {
        let level = changed(|level| level.hint = "x".repeat(length));
        assert_eq!(Record::of_level(&level).unwrap().level(), Ok(level));
    }
}

proptest! {
    #![proptest_config(testkit::seeded(128))]

    #[test]
    fn a_level_that_fits_comes_back(level in any::dat_level()) {
        let set = LevelSet::new(Ruleset::Lynx, [Record::of_level(&level).unwrap()]).unwrap();
        let read = LevelSet::parse(&set.to_bytes()).unwrap();
        prop_assert_eq!(read.records()[0].level(), Ok(level));
        prop_assert_eq!(read, set);
    }

    #[test]
    fn no_level_is_changed_in_silence(level in any::level()) {
        if let Ok(record) = Record::of_level(&level) {
            prop_assert_eq!(record.level(), Ok(level));
        }
    }
}
