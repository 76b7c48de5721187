//! From timestamped keys to steps, at any frame rate.

use proptest::{collection::vec, prelude::*, sample::select};
use testkit::scenario::at;
use tile_core::{
    Area,
    Direction::{self, East, North, South},
    Ruleset::{self, Lynx, Ms},
    Tile,
};
use tile_play::{Feel, Stroke};

use crate::hands::{FRAME_RATES, Hands, chip, ms, session, tap};

const FIELD: &str = "map:\n@";

fn feel(strict_repeat: bool, patient: bool) -> Feel {
    let mut feel = Feel::default();
    (feel.strict_repeat, feel.patient) = (strict_repeat, patient);
    feel
}

proptest! {
    #![proptest_config(testkit::seeded(48))]

    #[test]
    fn the_frame_rate_makes_no_difference(
        holds in vec((select(&Direction::ALL[..]), 0..4000u64, 1..900u64), 1..30),
        ruleset in select(&Ruleset::ALL[..]),
        (strict, patient) in any::<(bool, bool)>(),
    ) {
        let hands = holds.iter().fold(Hands::default(), |hands, &(key, from, length)| {
            hands.hold(key, from, from + length)
        });
        let [slow, usual, fast] = FRAME_RATES.map(|rate| {
            let mut session = session("map:\n.O.__..\n.v@O.>.\n._.._.O\n..O^...", ruleset);
            session.set_feel(feel(strict, patient));
            hands.play(&mut session, 5, rate);
            let attempt = session.attempt();
            (attempt.tick(), attempt.player(), attempt.figures(Area::MAP))
        });
        prop_assert_eq!(&slow, &usual);
        prop_assert_eq!(&usual, &fast);
    }

    /// Taps of up to 130 ms, as fast as Chip can walk, and on every phase of the tick.
    #[test]
    fn one_tap_is_one_step(
        taps in vec((select(&[East, South][..]), 5..130u64, 220..400u64), 1..20),
        ruleset in select(&Ruleset::ALL[..]),
    ) {
        let (mut hands, mut now) = (Hands::default(), 0);
        for &(key, length, gap) in &taps {
            hands = hands.hold(key, now, now + length);
            now += gap;
        }
        let count = |way| taps.iter().filter(|(key, ..)| *key == way).count().try_into().unwrap();
        for rate in FRAME_RATES {
            for play in [Hands::play, Hands::play_untimed] {
                let mut session = session(FIELD, ruleset);
                play(&hands, &mut session, 9, rate);
                prop_assert_eq!(chip(&session), (count(East), count(South)), "{} a second", rate);
            }
        }
    }
}

#[test]
fn a_tap_in_mid_step_is_lost_only_if_the_keys_are_tile_worlds() {
    let hands = Hands::default().hold(East, 0, 40).hold(South, 45, 105);
    for ruleset in Ruleset::ALL {
        for (patient, end) in [(true, (1, 1)), (false, (1, 0))] {
            let mut session = session(FIELD, ruleset);
            session.set_feel(feel(false, patient));
            hands.play(&mut session, 1, 60);
            assert_eq!(chip(&session), end, "{ruleset}");
        }
    }
}

#[test]
fn taps_that_a_stalled_window_delivers_together_are_all_steps() {
    let hands = Hands::default().hold(East, 0, 80).hold(East, 300, 380).hold(South, 600, 680);
    for ruleset in Ruleset::ALL {
        let mut session = session(FIELD, ruleset);
        hands.play_untimed(&mut session, 2, 1);
        assert_eq!(chip(&session), (2, 1), "{ruleset}");
    }
}

#[test]
fn a_boost_is_never_eaten() {
    // The slide ends on tick 6, at 330 ms. Chip may then step at once, and again on tick 8.
    for pressed in (225..=330).step_by(5) {
        for rate in FRAME_RATES {
            let mut session = session("map:\n@___.\n####.\n####E", Ms);
            let hands = Hands::default().hold(East, 0, 50).hold(South, pressed, pressed + 50);
            hands.hold(South, 390, 435).play(&mut session, 1, rate);
            let moves = session.solution().unwrap().moves;
            let ticks: Vec<u64> = moves.iter().map(|step| step.tick.get()).collect();
            assert_eq!(ticks, [0, 6, 8], "pressed at {pressed} ms, {rate} frames a second");
        }
    }
}

#[test]
fn strict_repeat_takes_a_second_step_sooner() {
    // The clock runs from 0, so the key is first seen on tick 3, and is up before tick 6.
    for (strict, x) in [(false, 1), (true, 2)] {
        let mut session = session(FIELD, Ms);
        session.set_feel(feel(strict, true));
        session.play(ms(0), [(ms(0), Stroke::Wait)], &mut ());
        Hands::default().hold(East, 160, 300).play(&mut session, 1, 60);
        assert_eq!(chip(&session), (x, 0));
    }
}

#[test]
fn a_lynx_diagonal_slaps_a_block_and_a_slap_that_misses_is_no_step() {
    for rate in FRAME_RATES {
        for (from, until, slapped) in [(170, 240, true), (60, 130, false)] {
            let mut session = session("map:\n.~...\n.O...\n@....", Lynx);
            let hands = Hands::default().hold(East, 0, 450).hold(North, from, until);
            hands.play(&mut session, 2, rate);
            let is_filled = session.attempt().ground(at(1, 0)).terrain != Tile::WATER;
            assert_eq!((chip(&session), is_filled), ((3, 2), slapped));
        }
    }
}

#[test]
fn only_the_ms_rules_walk_to_a_click() {
    for (ruleset, end) in [(Ms, (3, 2)), (Lynx, (0, 0))] {
        let mut session = session(FIELD, ruleset);
        session.play(ms(2000), [(ms(0), Stroke::Click(at(3, 2)))], &mut ());
        assert_eq!((chip(&session), session.has_begun()), (end, ruleset == Ms));
    }
}

#[test]
fn letting_go_unsticks_every_key() {
    for ruleset in Ruleset::ALL {
        let mut session = session(FIELD, ruleset);
        session.play(ms(100), [(ms(0), Stroke::Press(East))], &mut ());
        session.let_go();
        session.play(ms(2000), [], &mut ());
        assert_eq!(chip(&session), (1, 0));
    }
}

#[test]
fn the_clock_waits_for_a_move_and_an_ms_second_lasts_1_1_real_ones() {
    for (ruleset, seconds_left) in [(Lynx, 78), (Ms, 80)] {
        let mut session = session("time: 100\nmap:\n@", ruleset);
        session.play(ms(60_000), [], &mut ());
        assert!(!session.has_begun() && !session.is_running());
        tap(&mut session, East);
        session.play(ms(21_510), [], &mut ());
        assert_eq!(session.attempt().readout().seconds_left, Some(seconds_left));
    }
}
