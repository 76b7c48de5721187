//! Watching a solution, and taking it over.

use core_sim::Tick;
use testkit::{corpus::Suite, scenario::level};
use tile_core::{
    Area,
    Direction::{East, South},
    Outcome, Ruleset,
};
use tile_play::{Speed, Viewing};

use crate::hands::{chip, ms, session, tap};

const HALL: &str = "map:\n@....E\n..E";

fn viewing(ruleset: Ruleset) -> Viewing {
    let mut session = session(HALL, ruleset);
    (0..5).for_each(|_| tap(&mut session, East));
    Viewing::new(&level(HALL), ruleset, &session.solution().unwrap()).unwrap()
}

#[test]
fn a_replay_runs_at_its_speed_and_stops_at_its_end() {
    let mut viewing = viewing(Ruleset::Lynx);
    viewing.set_speed(Speed::default().slower());
    viewing.play(ms(1000), &mut ());
    assert_eq!((viewing.attempt().tick().get(), viewing.speed().to_string()), (10, "1/2×".into()));
    viewing.toggle_pause();
    viewing.play(ms(1000), &mut ());
    viewing.set_speed(Speed::default().faster().faster());
    viewing.toggle_pause();
    viewing.play(ms(250), &mut ());
    assert_eq!(viewing.attempt().tick().get(), 30);

    viewing.play(ms(60_000), &mut ());
    assert!(viewing.is_paused() && viewing.attempt().status().is_over());
    assert_eq!(viewing.attempt().tick(), viewing.length());
    viewing.toggle_pause();
    assert_eq!(viewing.attempt().tick(), Tick::ZERO);
}

#[test]
fn seeking_and_stepping_show_what_playing_showed() {
    for ruleset in Ruleset::ALL {
        let mut viewing = viewing(ruleset);
        let mut seen = Vec::new();
        for _ in 0..=viewing.length().get() {
            seen.push(viewing.attempt().figures(Area::MAP));
            viewing.step(1);
        }
        for figures in seen.iter().rev() {
            assert_eq!(&viewing.attempt().figures(Area::MAP), figures);
            viewing.step(-1);
        }
        assert_eq!(viewing.attempt().tick(), Tick::ZERO);
    }
}

#[test]
fn a_replay_is_taken_over_at_any_tick_and_the_win_is_assisted() {
    for ruleset in Ruleset::ALL {
        let mut viewing = viewing(ruleset);
        viewing.seek(Tick::new(15));
        let mut session = viewing.take_over();
        assert_eq!((chip(&session), session.is_running()), ((2, 0), false));
        tap(&mut session, South);
        let moves = session.solution().unwrap().moves;
        let commands: Vec<_> = moves.iter().map(|step| step.command).collect();
        assert_eq!(commands, [East, East, South].map(Into::into));
        assert!(session.is_assisted());
    }
}

#[test]
fn the_first_public_solutions_play_to_their_stored_times() {
    for (name, ruleset) in [("CCLP1-ms", Ruleset::Ms), ("CCLP1-lynx", Ruleset::Lynx)] {
        let Some(suite) = Suite::public(name) else { return };
        for (level, solution) in &suite.load()[..10] {
            let mut viewing = Viewing::new(level, ruleset, solution).unwrap();
            viewing.play(ms(1_000_000), &mut ());
            let outcome = viewing.attempt().status().outcome();
            assert_eq!(outcome, Some(Outcome::Won { time: solution.time }), "{}", level.title);
        }
    }
}
