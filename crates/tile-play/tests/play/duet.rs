//! Both rulesets on one clock.

use std::time::Duration;

use core_sim::Tick;
use testkit::scenario::level;
use tile_core::{
    Area,
    Direction::{self, East, South},
    Ruleset::{self, Lynx, Ms},
    Start,
    route::Route,
};
use tile_play::{Duet, Stroke};

use crate::hands::ms;

fn duet(map: &str) -> Duet {
    Duet::new(&level(map), Start::default()).unwrap()
}

fn tap(duet: &mut Duet, key: Direction) {
    let strokes = [Stroke::Press(key), Stroke::Release(key)].map(|it| (Duration::ZERO, it));
    duet.play(ms(400), strokes, &mut [(), ()]);
}

fn chips(duet: &Duet) -> [String; 2] {
    Ruleset::ALL.map(|ruleset| duet.attempt(ruleset).player().cell.to_string())
}

fn told(duet: &Duet) -> Vec<String> {
    duet.differences().iter().map(ToString::to_string).collect()
}

#[test]
fn one_keyboard_wins_both_games_and_what_both_do_alike_is_no_difference() {
    let mut duet = duet("map:\n@.O~..E");
    assert!(duet.is_paused());
    for key in [East; 2] {
        tap(&mut duet, key);
    }
    duet.play(ms(1000), [], &mut [(), ()]);
    assert_eq!(chips(&duet), ["2,0", "2,0"]);
    (0..6).for_each(|_| tap(&mut duet, East));
    assert!(duet.is_over() && duet.is_paused());
    assert_eq!(told(&duet), [""; 0]);
}

const FORK: &str = "map:\n@.~\n#.E";

#[test]
fn a_fork_is_marked_and_a_key_after_a_rewind_replaces_it() {
    let level = level(FORK);
    let solution =
        |moves, ruleset| Route::parse(moves, ruleset).unwrap().solution(Start::default()).unwrap();
    let mut duet =
        Duet::of_solutions(&level, [&solution("RDR", Ms), &solution("RR", Lynx)]).unwrap();
    assert_eq!(told(&duet), ["Chip comes to 1,1, only under MS"]);
    assert_eq!((duet.tick(), duet.differences()[0].tick), (Tick::ZERO, Tick::new(5)));

    duet.step(4);
    assert_eq!(chips(&duet), ["1,0", "1,0"]);
    for key in [South, East, East, East] {
        tap(&mut duet, key);
    }
    assert_eq!((chips(&duet), told(&duet)), (["2,1", "2,1"].map(String::from), vec![]));
}

#[test]
fn stepping_back_shows_what_was_played_and_stepping_on_makes_time_pass() {
    let mut duet = duet(FORK);
    let sight = |duet: &Duet| Ruleset::ALL.map(|it| duet.attempt(it).figures(Area::MAP));
    duet.step(150);
    tap(&mut duet, East);
    let (length, end) = (duet.length(), sight(&duet));
    assert_eq!(length.get(), 158);
    duet.step(-20);
    assert_eq!(chips(&duet), ["0,0", "0,0"]);
    duet.toggle_pause();
    duet.play(ms(5000), [], &mut [(), ()]);
    assert_eq!((duet.tick(), sight(&duet), duet.is_paused()), (length, end, true));
}
