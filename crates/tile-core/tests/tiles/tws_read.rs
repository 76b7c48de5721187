//! F4.2 to F4.7.

use core_sim::{Seed, Tick};
use tile_core::{
    Command,
    Direction::{East, North, South, West},
    Directions, Move, Offset, Ruleset, limits,
    tws::{Damage, Error, Fault, Record, SolutionFile},
};

use crate::raw::{on, solved, tws_file, tws_record};

fn moves(bytes: &[u8]) -> Result<Vec<Move>, Fault> {
    tws_record(&solved(1, "ABCD", bytes)).solution().unwrap().map(|solution| solution.moves)
}

fn click(dx: i8, dy: i8) -> Command {
    Command::ClickRelative(Offset::new(dx, dy).unwrap())
}

/// The general form in so many bytes.
fn general(length: u8, value: u64, gap: u64) -> Vec<u8> {
    let item = 0b1_0011 | u64::from(length - 2) << 2 | value << 5 | gap << 14;
    item.to_le_bytes()[..length.into()].to_vec()
}

#[test]
fn the_header_gives_the_ruleset_or_a_refusal() {
    let with = |rest: &[u8]| {
        SolutionFile::parse(&[&[0x35, 0x33, 0x9B, 0x99], rest].concat()).map(|file| file.ruleset())
    };
    assert_eq!(with(&[1, 0, 0, 0]), Ok(Ruleset::Lynx));
    assert_eq!(with(&[2, 0, 0, 0]), Ok(Ruleset::Ms));
    assert_eq!(with(&[3, 0, 0, 0]), Err(Error::UnknownRuleset(3)));
    assert_eq!(with(&[2, 0, 0]), Err(Error::NoHeader));
    assert_eq!(with(&[2, 0, 0, 2, 0]), Err(Error::NoHeader));
    assert_eq!(SolutionFile::parse(b"53\x9B\x98\x01\0\0\0"), Err(Error::NotTws));
}

#[test]
fn extra_header_bytes_are_skipped_and_kept() {
    let mut bytes = tws_file(&[&solved(7, "ABCD", &[0x0D])]);
    bytes.splice(5..8, [7, 0, 5, 1, 2, 3, 4, 5]);
    let mut file = SolutionFile::parse(&bytes).unwrap();
    assert_eq!((file.records()[0].level().unwrap().0, file.records()[0].offset()), (7, 13));
    file.insert(Record::of_password(8, "EFGH".parse().unwrap()));
    assert_eq!(file.to_bytes()[..bytes.len()], bytes);
}

#[test]
fn padding_and_passwords_are_records_without_solutions() {
    let file = SolutionFile::parse(&tws_file(&[&[], b"\x02\x01ABCD"])).unwrap();
    let [padding, password] = file.records() else { panic!("two records") };
    assert_eq!((padding.level(), padding.solution()), (None, None));
    assert_eq!(
        (password.level(), password.solution()),
        (Some((258, "ABCD".parse().unwrap())), None)
    );
    assert!(!padding.has_solution() && !password.has_solution());
}

#[test]
fn reading_stops_at_the_end_mark_or_at_damage() {
    let first = tws_file(&[&solved(1, "ABCD", &[0x0D])]);
    let then = |rest: &[u8]| {
        let file = SolutionFile::parse(&[&first, rest].concat()).unwrap();
        assert_eq!(file.records().len(), 1, "earlier records stand");
        file.damage()
    };
    let offset = first.len();
    assert_eq!(then(&[]), None);
    assert_eq!(then(&[0xFF, 0xFF, 0xFF, 0xFF, 6, 0, 0, 0, 1, 2, 3, 4, 5, 6]), None);
    for length in (1..=5).chain(7..=16u32) {
        let rest = [&length.to_le_bytes()[..], &[1; 40]].concat();
        assert_eq!(then(&rest), Some(Damage::BadLength { offset, length }));
    }
    assert_eq!(then(&[17, 0]), Some(Damage::Truncated { offset }));
    assert_eq!(then(&[17, 0, 0, 0, 1]), Some(Damage::Truncated { offset }));
}

#[test]
fn the_start_is_read_less_its_meaningless_bits() {
    let mut body = solved(1, "ABCD", &[0x0D]);
    body[6..16].copy_from_slice(&[0x83, 0b1110_1010, 1, 0, 0, 0x80, 0, 1, 0, 0]);
    let solution = tws_record(&body).solution().unwrap().unwrap();
    assert_eq!((solution.start.random_floor, solution.start.stepping.get()), (South, 5));
    assert_eq!((solution.start.seed, solution.time), (Seed::new(1), Tick::new(256)));
    assert!(!solution.start.pedantic);
}

#[test]
fn a_diagonal_for_the_random_floors_matters_only_under_lynx_rules() {
    let mut body = solved(1, "ABCD", &[0x0D]);
    body[7] = 4;
    assert_eq!(tws_record(&body).solution(), Some(Err(Fault::BadRandomFloor(4))));
    let mut bytes = tws_file(&[&body]);
    bytes[4] = 2;
    assert!(SolutionFile::parse(&bytes).unwrap().records()[0].solution().unwrap().is_ok());
}

#[test]
fn the_set_name_is_found_anywhere_in_either_encoding() {
    let name = |name: &[u8]| {
        let record = [&[0; 16], name].concat();
        assert_eq!(tws_record(&record).solution(), None);
        SolutionFile::parse(&tws_file(&[b"\x01\0ABCD", &record])).unwrap().set_name().unwrap()
    };
    assert_eq!(name(b"Foo.dac\0"), "Foo.dac");
    assert_eq!([name(b"Caf\xE9\0"), name("Café\0".as_bytes())], ["Café"; 2]);
    assert_eq!(name(&[b'x'; 300]).len(), 255);
    assert_eq!(SolutionFile::parse(&tws_file(&[&[]])).unwrap().set_name(), None);
}

#[test]
fn the_examples_of_the_rulebook() {
    assert_eq!(moves(&[0x0D]).unwrap(), [on(0, East)]);
    assert_eq!(moves(&[0xE4]).unwrap(), [on(3, West), on(7, South), on(11, East)]);
    assert_eq!(moves(&[0x82, 0x0C]).unwrap(), [on(100, North)]);
    assert_eq!(moves(&[0xB3, 0x18]).unwrap(), [on(0, click(1, 0))]);
}

#[test]
fn the_short_and_medium_forms_hold_all_eight_codes() {
    let singles = [North, West, South, East].map(Directions::from);
    let codes = [singles, [North | West, South | West, North | East, South | East]].concat();
    for (code, directions) in (0..).zip(codes) {
        let bytes = [1 | code << 2 | 7 << 5, 2 | code << 2 | 7 << 5, 0xFF];
        assert_eq!(moves(&bytes).unwrap(), [on(7, directions), on(8 + 2047, directions)]);
    }
}

#[test]
fn junk_in_the_top_of_the_long_form_is_ignored() {
    assert_eq!(moves(&[0x2F, 0, 1, 0xF0, 0x0D]).unwrap(), [on(2049, East), on(2050, East)]);
}

#[test]
fn ticks_wrap() {
    let bytes = [general(5, 1, (1 << 23) - 2), general(2, 1, 3)].concat();
    assert_eq!(moves(&bytes).unwrap(), [on((1 << 23) - 2, North), on(2, North)]);
}

#[test]
fn the_general_form_holds_sums_and_clicks_in_four_lengths() {
    for (length, gap) in [(2, 3), (3, 1023), (4, 262_143), (5, 8_000_000)] {
        let one = |value| moves(&general(length, value, gap)).unwrap();
        assert_eq!(one(8), [on(gap, East)]);
        assert_eq!(one(6), [on(gap, South | West)]);
        assert_eq!(one(5), [on(gap, North | South)]);
        assert_eq!(one(16), [on(gap, click(-9, -9))]);
        assert_eq!(one(196), [on(gap, click(0, 0))]);
        assert_eq!(one(196 + 19), [on(gap, click(0, 1))]);
        assert_eq!(one(376), [on(gap, click(9, 9))]);
    }
}

#[test]
fn a_move_that_is_unused_or_cut_off_spoils_its_solution() {
    for value in [0, 377, 511] {
        assert_eq!(
            moves(&general(2, value.into(), 0)),
            Err(Fault::UnknownMove { offset: 28, value })
        );
    }
    for cut in [&[0x02][..], &[0x03, 0, 0], &general(5, 1, 0)[..4]] {
        assert_eq!(moves(&[&[0x0D], cut].concat()), Err(Fault::MoveCutOff { offset: 29 }));
    }
}

/// For each level, the place in the file of its record; and the places of those left over.
fn matched(levels: &[(u16, &str)], records: &[&[u8]]) -> (Vec<Option<usize>>, Vec<usize>) {
    let file = SolutionFile::parse(&tws_file(records)).unwrap();
    let matches =
        file.matches(levels.iter().map(|&(number, word)| (number, word.parse().unwrap())));
    let place = |record| file.records().iter().position(|other| other == record).unwrap();
    (
        matches.by_level.iter().map(|record| record.map(place)).collect(),
        matches.unmatched.iter().map(|record| place(record)).collect(),
    )
}

#[test]
fn records_match_by_number_and_password_and_then_by_password() {
    let levels = [(1, "AAAA"), (2, "AAAA"), (3, "CCCC"), (4, "DDDD"), (4, "DDDD")];
    let records: [&[u8]; 6] =
        [b"\x02\0AAAA", b"\x09\0CCCC", b"\x09\0AAAA", b"\x04\0DDDD", b"\x03\0cccc", &[]];
    assert_eq!(
        matched(&levels, &records),
        (vec![None, Some(0), Some(1), None, None], vec![2, 3, 4])
    );
}

#[test]
fn a_later_record_replaces_an_earlier_one_even_with_a_password() {
    let solution = solved(1, "AAAA", &[0x0D]);
    assert_eq!(matched(&[(1, "AAAA")], &[&solution, b"\x01\0AAAA"]), (vec![Some(1)], vec![]));
}

#[test]
fn too_many_records_are_refused() {
    let padded = |count: usize| SolutionFile::parse(&[tws_file(&[]), vec![0; 4 * count]].concat());
    assert_eq!(padded(limits::RECORDS).unwrap().records().len(), limits::RECORDS);
    assert_eq!(padded(limits::RECORDS + 1), Err(Error::TooManyRecords));
}
