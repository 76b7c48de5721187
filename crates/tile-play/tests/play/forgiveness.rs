//! Rewinding, restarting, slow motion and turns, and what they do to a win.

use core_sim::{Seed, Tick};
use testkit::scenario::{at, level};
use tile_core::{
    Death,
    Direction::{East, North, South, West},
    Outcome,
    Ruleset::{self, Lynx, Ms},
    Start, Stepping, Verdict,
};
use tile_play::{Session, Stroke, Tempo};

use crate::hands::{chip, ms, session, tap};

const POND: &str = "map:\n@..~\n..E#";

fn hold_rewind(session: &mut Session, milliseconds: u64) {
    (0..=milliseconds / 20).for_each(|_| session.rewind(ms(20)));
    session.play(ms(0), [], &mut ());
}

fn wait(session: &mut Session) {
    session.play(ms(1000), [(ms(0), Stroke::Wait)], &mut ());
}

#[test]
fn a_tap_of_rewind_undoes_a_death_and_the_win_that_follows_verifies() {
    for ruleset in Ruleset::ALL {
        let mut session = session(POND, ruleset);
        [East; 3].into_iter().for_each(|key| tap(&mut session, key));
        session.play(ms(1000), [], &mut ());
        assert_eq!(session.attempt().status().outcome(), Some(Outcome::Lost(Death::Drowned)));
        assert!(!session.is_assisted());

        hold_rewind(&mut session, 0);
        session.play(ms(5000), [], &mut ());
        assert_eq!((chip(&session), session.is_running()), ((2, 0), false), "{ruleset}");

        tap(&mut session, South);
        let solution = session.solution().unwrap();
        let verdict = match ruleset {
            Ms => solution.verify::<ms_rules::Game>(&level(POND)).unwrap(),
            Lynx => solution.verify::<lynx_rules::Game>(&level(POND)).unwrap(),
        };
        assert_eq!((solution.moves.len(), verdict), (3, Verdict::Valid { time: solution.time }));
        assert!(session.is_assisted());
    }
}

#[test]
fn each_tap_of_rewind_undoes_one_step_of_a_run() {
    for ruleset in Ruleset::ALL {
        let mut session = session(POND, ruleset);
        session.play(ms(3000), [(ms(0), Stroke::Press(East))], &mut ());
        let cells = [(); 3].map(|()| {
            hold_rewind(&mut session, 200);
            chip(&session).0
        });
        assert_eq!(cells, [2, 1, 0], "{ruleset}");
    }
}

#[test]
fn a_rewind_that_ends_on_ice_goes_back_to_where_chip_had_a_choice() {
    for ruleset in Ruleset::ALL {
        let mut session = session("map:\n.@______________~", ruleset);
        tap(&mut session, East);
        session.play(ms(5000), [], &mut ());
        hold_rewind(&mut session, 0);
        assert_eq!(chip(&session), (1, 0), "{ruleset}");
    }
}

#[test]
fn rewinding_goes_back_through_restarts_to_the_very_first_tick() {
    for ruleset in Ruleset::ALL {
        let mut session = session("map:\n@", ruleset);
        tap(&mut session, East);
        session.play(ms(3_600_000), [], &mut ());
        session.restart(Seed::new(1));
        tap(&mut session, South);
        session.restart(Seed::new(2));
        session.restart(Seed::new(3));

        hold_rewind(&mut session, 0);
        assert_eq!((chip(&session), session.is_assisted()), ((0, 1), true));
        hold_rewind(&mut session, 1500);
        assert_eq!(chip(&session), (1, 0));
        hold_rewind(&mut session, 25_000);
        assert_eq!((session.attempt().start(), session.can_rewind()), (Start::default(), false));
    }
}

#[test]
fn help_marks_only_the_attempt_that_had_it() {
    let mut session = session(POND, Ms);
    session.assist();
    session.set_tempo(Tempo::Slow);
    session.set_tempo(Tempo::Normal);
    tap(&mut session, East);
    assert!(!session.is_assisted(), "nothing was played with help");
    session.assist();
    assert!(session.is_assisted());
    session.restart(Seed::new(1));
    assert!(!session.is_assisted());
}

#[test]
fn slow_motion_plays_a_third_of_the_ticks() {
    let mut session = session(POND, Lynx);
    session.set_tempo(Tempo::Slow);
    session.play(ms(3000), [(ms(0), Stroke::Wait)], &mut ());
    assert_eq!((session.attempt().tick(), session.is_assisted()), (Tick::new(20), true));
}

#[test]
fn in_turns_a_monster_moves_once_for_each_step_or_wait() {
    for ruleset in Ruleset::ALL {
        let mut session = session("legend: 1 = ball east\nmap:\n@\n.\n1", ruleset);
        session.set_tempo(Tempo::TurnBased);
        let ball = |session: &Session| {
            session.attempt().figures(tile_core::Area::spanning(at(0, 2), at(9, 2)))[0].place
        };
        tap(&mut session, East);
        session.play(ms(10_000), [], &mut ());
        assert_eq!((chip(&session), ball(&session)), ((1, 0), at(1, 2).into()), "{ruleset}");
        wait(&mut session);
        tap(&mut session, West);
        assert_eq!((chip(&session), ball(&session)), ((0, 0), at(3, 2).into()), "{ruleset}");
        assert!(session.is_assisted());

        hold_rewind(&mut session, 0);
        assert_eq!((chip(&session), ball(&session)), ((1, 0), at(2, 2).into()), "{ruleset}");
    }
}

#[test]
fn in_turns_ice_runs_its_course_and_a_force_floor_stops_for_a_side_step() {
    for ruleset in Ruleset::ALL {
        let mut session = session("map:\n@__.>>>>>~", ruleset);
        session.set_tempo(Tempo::TurnBased);
        tap(&mut session, East);
        session.play(ms(5000), [], &mut ());
        assert_eq!(chip(&session), (3, 0), "{ruleset}");
        tap(&mut session, East);
        session.play(ms(5000), [], &mut ());
        tap(&mut session, South);
        session.play(ms(5000), [], &mut ());
        assert_eq!(chip(&session).1, 1, "{ruleset}");
    }
}

#[test]
fn in_turns_a_click_is_walked_to_in_one_go() {
    let mut session = session("map:\n@", Ms);
    session.set_tempo(Tempo::TurnBased);
    session.play(ms(5000), [(ms(0), Stroke::Click(at(4, 1)))], &mut ());
    assert_eq!((chip(&session), session.is_running()), ((4, 1), false));
}

#[test]
fn l4_2_the_random_floor_carries_over_and_stepping_stays_with_the_level() {
    let mut session = session("legend: 1 = random force floor\nmap:\n@1", Lynx);
    session.set_start(Start::default().with_stepping(Stepping::ODD));
    tap(&mut session, East);
    assert_eq!(chip(&session), (2, 0), "the first push is east");
    session.set_start(Start::default());
    assert_eq!(session.attempt().start().stepping, Stepping::ODD, "it had begun");

    let elsewhere = session.attempt().start_elsewhere(Seed::new(1));
    assert_eq!((elsewhere.random_floor, elsewhere.stepping), (East, Stepping::EVEN));
    session.restart(Seed::new(1));
    assert_eq!(session.attempt().start().stepping, Stepping::ODD);
    tap(&mut session, East);
    assert_eq!(chip(&session), (1, 1), "the second push is south");
    assert_ne!(session.attempt().next_start(Seed::new(1)).random_floor, North);
}
