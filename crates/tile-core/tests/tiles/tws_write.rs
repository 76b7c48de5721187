//! F4.8.

use core_sim::{Seed, Tick};
use proptest::prelude::*;
use testkit::scenario::at;
use tile_core::{
    Command,
    Direction::{East, North, South, West},
    Directions, Move, Offset, Password, Ruleset, Solution, Start, Stepping,
    tws::{Record, SolutionFile, Unwritable},
};

use crate::{
    any,
    raw::{on, solved, tws_file, tws_record},
};

const PASSWORD: Password = Password::from_bytes(*b"ABCD");

fn record(moves: &[Move]) -> Result<Record, Unwritable> {
    let solution = Solution::new(Start::default(), moves.to_vec(), Tick::new(100));
    Record::of_solution(Ruleset::Lynx, 1, PASSWORD, &solution)
}

fn bytes(moves: &[Move]) -> Vec<u8> {
    record(moves).unwrap().body()[16..].to_vec()
}

#[test]
fn each_move_takes_the_form_that_tile_world_gives_it() {
    let click = Command::ClickRelative(Offset::new(1, 0).unwrap());
    assert_eq!(bytes(&[on(3, West), on(7, South), on(11, East), on(15, East)]), [0xE4, 0x6D]);
    assert_eq!(bytes(&[on(3, West), on(7, South), on(11, South | East)]), [0x65, 0x69, 0x7D]);
    assert_eq!(bytes(&[on(7, East), on(16, East)]), [0xED, 0x0E, 0x01]);
    assert_eq!(bytes(&[on(2047, North | West)]), [0xF2, 0xFF]);
    assert_eq!(bytes(&[on(2048, East)]), [0x0F, 0, 1, 0]);
    assert_eq!(bytes(&[on(2048, North | West)]), [0x7B, 0, 0, 2]);
    assert_eq!(bytes(&[on(0, click)]), [0xB3, 0x18]);
    let lengths = [3, 4, 1023, 1024, 262_143, 262_144].map(|gap| bytes(&[on(gap, click)]).len());
    assert_eq!(lengths, [2, 3, 3, 4, 4, 5]);
}

#[test]
fn a_file_has_exactly_these_bytes() {
    let records = [record(&[on(0, East)]).unwrap(), Record::of_password(2, PASSWORD)];
    let file = SolutionFile::new(Ruleset::Lynx, Some("A.dac"), records);
    let name = [&[0; 16][..], b"A.dac\0"].concat();
    let expected = tws_file(&[&name, &solved(1, "ABCD", &[0x0D]), b"\x02\0ABCD"]);
    assert_eq!(file.to_bytes(), expected);
    assert_eq!(SolutionFile::parse(&expected), Ok(file));
}

#[test]
fn a_name_that_tile_world_might_not_match_is_left_out() {
    for name in ["", "Café.dac", "a\0b", &"x".repeat(256)] {
        assert_eq!(SolutionFile::new(Ruleset::Lynx, Some(name), []).to_bytes(), tws_file(&[]));
    }
}

#[test]
fn an_ms_start_has_only_its_seed_and_odd_or_even_step() {
    let start = Start::default().with_seed(Seed::new(u64::MAX)).with_random_floor(East);
    let solution =
        Solution::new(start.with_stepping(Stepping::ALL[6]), vec![on(0, East)], Tick::ZERO);
    let record = Record::of_solution(Ruleset::Ms, 1, PASSWORD, &solution).unwrap();
    assert_eq!(record.body()[6..12], [0, 4 << 3, 0xFF, 0xFF, 0xFF, 0x7F]);
}

#[test]
fn a_win_without_moves_stays_a_solution() {
    let solution = record(&[]).unwrap().solution().unwrap().unwrap();
    assert_eq!((solution.moves, solution.time), (vec![on(120, North)], Tick::new(100)));
}

#[test]
fn what_does_not_fit_is_an_error() {
    let five = Tick::new(5);
    assert_eq!(record(&[on(5, East), on(5, West)]), Err(Unwritable::OutOfOrder(five)));
    assert_eq!(record(&[on(5, Command::Click(at(1, 1)))]), Err(Unwritable::NoForm(five)));
    assert_eq!(record(&[on(5, Directions::NONE)]), Err(Unwritable::NoForm(five)));
    assert_eq!(record(&[on(1 << 23, East)]), Err(Unwritable::TooLong));
    let mut solution = Solution::new(Start::default(), vec![on(0, East)], Tick::ZERO);
    let nameless = Record::of_solution(Ruleset::Ms, 0, Password::from_bytes([0; 4]), &solution);
    assert_eq!(nameless, Err(Unwritable::NoLevel));
    solution.time = Tick::new(1 << 32);
    assert_eq!(Record::of_solution(Ruleset::Ms, 1, PASSWORD, &solution), Err(Unwritable::TooLong));
}

#[test]
fn inserting_replaces_a_level_drops_padding_and_keeps_the_rest() {
    let (old, new) = (solved(1, "ABCD", &[0x01]), solved(1, "ABCD", &[0x0D]));
    let junk = solved(2, "EFGH", &[0x2F, 0, 0, 0xF0]);
    let ended = |bodies: &[&[u8]]| [tws_file(bodies), vec![0xFF; 6]].concat();
    let mut file = SolutionFile::parse(&ended(&[&[], &old, &junk, &[], &old])).unwrap();
    file.insert(tws_record(&new));
    file.insert(Record::of_password(3, PASSWORD));
    assert_eq!(SolutionFile::parse(&ended(&[&new, &junk, b"\x03\0ABCD"])), Ok(file));
}

proptest! {
    #![proptest_config(testkit::seeded(256))]

    #[test]
    fn a_solution_comes_back(solution in any::solution()) {
        let record = Record::of_solution(Ruleset::Lynx, 1, PASSWORD, &solution).unwrap();
        let bytes = SolutionFile::new(Ruleset::Lynx, None, [record]).to_bytes();
        let file = SolutionFile::parse(&bytes).unwrap();
        prop_assert_eq!(file.records()[0].solution(), Some(Ok(solution)));
    }
}
