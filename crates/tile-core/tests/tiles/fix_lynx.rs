//! F2.4, on stand-ins that have the original set's tiles and wires at the same offsets.

use tile_core::dat::LevelSet;

use crate::raw::{FLOOR, PASSWORD, body, dat_file, field, plain_body};

/// A level whose upper layer of walls covers every offset that is changed.
fn long_body(number: u8) -> Vec<u8> {
    body(number, &[1; 1024], FLOOR, PASSWORD)
}

fn original() -> Vec<Vec<u8>> {
    (1..=149).map(long_body).collect()
}

fn fixed(bodies: &[Vec<u8>]) -> Option<LevelSet> {
    let before = LevelSet::parse(&dat_file(bodies)).unwrap();
    let mut set = before.clone();
    let did = set.fix_lynx();
    assert_eq!(did, set != before);
    did.then_some(set)
}

#[test]
fn level_145_goes_and_the_rest_keep_their_numbers() {
    let set = fixed(&original()).unwrap();
    let numbers: Vec<_> = set.records().iter().map(|r| r.level().unwrap().number).collect();
    assert_eq!(numbers, (1..=144).chain(146..=149).collect::<Vec<_>>());
    assert_eq!(set.truncation(), None);
    assert_eq!(LevelSet::parse(&set.to_bytes()).unwrap().records().len(), 148);
}

#[test]
fn the_bytes_that_change_are_those_in_the_rulebook() {
    let rulebook = include_str!("../../../../docs/rules/formats.md");
    let table = rulebook.split_once("**F2.4").unwrap().1.split_once("## F3").unwrap().0;
    let mut expected = original();
    let mut count = 0;
    for row in table.lines().map(|row| row.split('|').map(str::trim).collect::<Vec<_>>()) {
        let Some(Ok(level)) = row.get(1).map(|level| level.parse::<usize>()) else { continue };
        for (offset, byte) in row[2].split(", ").map(|change| change.split_once(" ← ").unwrap()) {
            let offset = usize::from_str_radix(offset, 16).unwrap();
            expected[level - 1][offset] = u8::from_str_radix(byte, 16).unwrap();
            count += 1;
        }
    }
    assert_eq!(count, 36);
    let up_to_fields = original()[0].len() - PASSWORD.len();
    for (record, expected) in fixed(&original()).unwrap().records().iter().zip(&expected[..144]) {
        assert_eq!(record.body()[..up_to_fields], expected[..up_to_fields]);
    }
}

#[test]
fn passwords_change_wherever_their_field_lies() {
    let set = fixed(&original()).unwrap();
    for set in [&set, &LevelSet::parse(&set.to_bytes()).unwrap()] {
        let password = |n: usize| set.records()[n - 1].level().unwrap().password.to_string();
        assert_eq!([6, 10, 28, 96, 99].map(password), ["ABCP", "VUCD", "ABCD", "WVHY", "ABCD"]);
    }
}

#[test]
fn a_level_outlasts_a_change_that_falls_on_its_password_field() {
    let mut bodies = original();
    let filler = field(99, &[0; 0x11D - 46]);
    bodies[5] = body(6, FLOOR, FLOOR, &[&filler, PASSWORD].concat());
    assert_eq!(bodies[5][0x11D], PASSWORD[0]);
    assert_eq!(fixed(&bodies).unwrap().records()[5].level().unwrap().password.to_string(), "ABCP");
}

#[test]
fn checksums_stay_those_of_the_file() {
    let before = LevelSet::parse(&dat_file(&original())).unwrap();
    let after = fixed(&original()).unwrap();
    assert_ne!(after.records()[98].body(), before.records()[98].body());
    assert_eq!(after.records()[98].checksum(), before.records()[98].checksum());
}

#[test]
fn other_sets_are_left_alone() {
    assert_eq!(fixed(&original()[..148]), None);
    assert_eq!(fixed(&[original(), vec![long_body(150)]].concat()), None);
    let mut short = original();
    short[126] = plain_body(127);
    assert_eq!(fixed(&short), None);
}

#[test]
fn dropped_levels_are_not_counted() {
    let set = fixed(&[vec![vec![0; 3]], original()].concat()).unwrap();
    assert_eq!(set.records()[96].listing().unwrap().password.to_string(), "WVHY");
}
