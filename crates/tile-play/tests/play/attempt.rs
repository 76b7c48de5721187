use testkit::scenario::level;
use tile_core::{Direction::East, Input, Key, Ruleset, Start, Verdict};
use tile_play::{Attempt, Keyboard};

const CORRIDOR: &str = "time: 50\nchips: 1\nmap:\n@?r$R=E";

#[test]
fn a_win_becomes_a_solution_that_verifies() {
    let level = level(CORRIDOR);
    for ruleset in Ruleset::ALL {
        let mut attempt = Attempt::new(&level, ruleset, Start::default()).unwrap();
        let mut keyboard = Keyboard::new(ruleset);
        keyboard.press(East);
        while attempt.status().is_playing() {
            assert_eq!(attempt.solution(), None);
            attempt.step(keyboard.sample(), &mut ());
        }
        let solution = attempt.solution().unwrap();
        let verdict = match ruleset {
            Ruleset::Ms => solution.verify::<ms_rules::Game>(&level).unwrap(),
            Ruleset::Lynx => solution.verify::<lynx_rules::Game>(&level).unwrap(),
        };
        assert_eq!((solution.moves.len(), verdict), (6, Verdict::Valid { time: solution.time }));
    }
}

#[test]
fn the_readout_follows_the_game() {
    for ruleset in Ruleset::ALL {
        let mut attempt = Attempt::new(&level(CORRIDOR), ruleset, Start::default()).unwrap();
        let mut walk = || {
            attempt.step(East.into(), &mut ());
            (0..11).for_each(|_| attempt.step(Input::Clear, &mut ()));
            let shown = attempt.readout();
            (
                shown.hint_showing,
                shown.inventory.keys(Key::Red),
                shown.chips_needed,
                shown.seconds_left,
            )
        };
        assert_eq!(walk(), (true, 0, 1, Some(50)));
        assert_eq!(walk(), (false, 1, 1, Some(49)));
        assert_eq!(walk(), (false, 1, 0, Some(49)));
    }
}

#[test]
fn only_lynx_refuses_a_level_without_chip() {
    let playable = |ruleset| Attempt::new(&level("map:\nE"), ruleset, Start::default()).is_ok();
    assert_eq!(Ruleset::ALL.map(playable), [true, false]);
}
