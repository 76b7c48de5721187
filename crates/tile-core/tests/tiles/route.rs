//! F5.2. Clicks in the view need an engine, and are tested in `game-files`.

use core_sim::Tick;
use proptest::prelude::*;
use tile_core::{
    Command,
    Direction::{East, North, South, West},
    Move, Offset,
    Ruleset::{self, Lynx, Ms},
    Solution, Start, limits,
    route::{Cause, Route, Unwritable},
};

use crate::raw::on;

fn solution(text: &str, ruleset: Ruleset) -> Solution {
    Route::parse(text, ruleset).unwrap().solution(Start::default()).unwrap()
}

fn written(moves: &[Move], time: u64, ruleset: Ruleset) -> Result<String, Unwritable> {
    let solution = Solution::new(Start::default(), moves.to_vec(), Tick::new(time));
    Route::of_solution(&solution, ruleset).map(|route| route.to_string())
}

#[test]
fn a_unit_is_one_lynx_tick_or_two_ms_ticks() {
    let (lynx, ms) = (solution("ul-dr-", Lynx), solution("ul-dr-", Ms));
    assert_eq!(lynx.moves, [on(0, North), on(1, West), on(3, South), on(4, East)]);
    assert_eq!(ms.moves, [on(0, North), on(2, West), on(6, South), on(8, East)]);
    assert_eq!([lynx.time.get(), ms.time.get()], [6, 10]);
}

#[test]
fn ms_diagonals_keep_their_vertical_part() {
    let commands = |ruleset| solution("↖↙↘↗", ruleset).moves.into_iter().map(|step| step.command);
    assert!(
        commands(Lynx)
            .eq([North | West, South | West, South | East, North | East].map(Command::from))
    );
    assert!(commands(Ms).eq([North, South, South, North].map(Command::from)));
}

#[test]
fn capitals_include_their_filler_and_white_space_is_skipped() {
    let expanded = |ruleset| Route::parse(" U_\r\n⇘ l\u{150}\u{100}", ruleset).unwrap().to_string();
    assert_eq!(expanded(Ms), "u---d-l\u{FF}-\u{AF}-");
    assert_eq!(expanded(Lynx), "u-------↘---l\u{FF}---\u{AF}---");
}

#[test]
fn a_relative_click_is_one_unit_even_if_it_looks_like_white_space() {
    let click = |dx, dy| Command::ClickRelative(Offset::new(dx, dy).unwrap());
    let moves = solution("\u{1}\n\t\u{1}\t\t\u{1}\0\u{12}", Ms).moves;
    assert_eq!(moves, [on(0, click(1, 0)), on(4, click(-9, 9))]);
}

#[test]
fn a_click_in_the_view_needs_the_level() {
    assert_eq!(Route::parse("r-Ö", Ms).unwrap().solution(Start::default()), None);
}

#[test]
fn faults_are_placed() {
    let fault = |text: &str| Route::parse(text, Ms).map_err(|error| (error.offset, error.cause));
    assert_eq!(fault("↖rx"), Err((4, Cause::NotAMove('x'))));
    assert_eq!(fault("r\u{1}\t"), Err((1, Cause::BadClick)));
    assert_eq!(fault("\u{1}\t\u{13}"), Err((0, Cause::BadClick)));
    let most = usize::try_from(limits::TICKS / 4).unwrap();
    assert_eq!(fault(&"_".repeat(most + 9)), Err((most, Cause::TooLong)));
}

#[test]
fn waits_make_up_the_time() {
    assert_eq!(written(&[on(0, East), on(4, North | West)], 8, Lynx).unwrap(), "r---↖---");
    assert_eq!(written(&[on(0, East), on(5, West)], 9, Ms).unwrap(), "r-l---");
}

#[test]
fn what_does_not_fit_is_an_error() {
    let five = Tick::new(5);
    assert_eq!(written(&[on(4, East), on(5, West)], 9, Ms), Err(Unwritable::Crowded(five)));
    assert_eq!(written(&[on(5, East | West)], 9, Lynx), Err(Unwritable::NoCharacter(five)));
    let on_chip = Command::ClickRelative(Offset::ZERO);
    assert_eq!(written(&[on(5, on_chip)], 9, Ms), Err(Unwritable::NoCharacter(five)));
    assert_eq!(written(&[], u64::MAX, Ms), Err(Unwritable::TooLong));
}

proptest! {
    #![proptest_config(testkit::seeded(128))]

    #[test]
    fn a_route_comes_back_from_its_solution(
        lynx in "[-uldr↖↙↘↗]{1,60}",
        ms in "([-uldr]|\x01[\x00-\x08\x0A-\x12][\x00-\x12]){1,60}",
    ) {
        for (text, ruleset) in [(lynx, Lynx), (ms, Ms)] {
            let route = Route::of_solution(&solution(&text, ruleset), ruleset).unwrap();
            prop_assert_eq!(route.to_string(), text);
        }
    }
}

#[test]
fn counts_and_brackets_spell_what_a_keyboard_lacks() {
    let read = |text: &str| Route::parse(text, Ruleset::Lynx);
    let route = read("2R 3u(UR)(ld) ( 3, -2 )_ 0L").unwrap();
    assert_eq!(route, read("RRuuu⇗↙\u{1}\u{c}\u{7}_").unwrap());
    assert_eq!(route.spelled(), "RR uuu (UR) (dl) (3,-2) _");
    assert_eq!(read(&route.spelled()), Ok(route));
    let offsets = Route::offsets("2R (0,1)u x", Ruleset::Ms);
    assert_eq!(
        offsets.iter().map(|&(at, tick)| (at, tick.get())).collect::<Vec<_>>(),
        [(0, 0), (3, 8), (8, 10)]
    );

    for (text, fault) in [
        ("R 12", (2, Cause::BareCount)),
        ("3 R", (0, Cause::BareCount)),
        ("3x", (1, Cause::NotAMove('x'))),
        ("R(UD)", (1, Cause::BadBrackets)),
        ("(Ur)", (0, Cause::BadBrackets)),
        ("(UR", (0, Cause::BadBrackets)),
        ("(10,0)", (0, Cause::BadClick)),
        ("R 99999999999999999999999R", (2, Cause::TooLong)),
    ] {
        assert_eq!(read(text).map_err(|error| (error.offset, error.cause)), Err(fault), "{text}");
    }
}
