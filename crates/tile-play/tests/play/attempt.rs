use testkit::scenario::{at, level};
use tile_core::{
    ActorKind, Command,
    Direction::{East, South},
    Input, Key, Ruleset, Start, Verdict,
};
use tile_play::Attempt;

const CORRIDOR: &str = "time: 50\nchips: 1\nmap:\n@?r$R=E";

#[test]
fn a_win_becomes_a_solution_that_verifies() {
    let level = level(CORRIDOR);
    for ruleset in Ruleset::ALL {
        let mut attempt = Attempt::new(&level, ruleset, Start::default()).unwrap();
        while attempt.status().is_playing() {
            assert_eq!(attempt.solution(&level), None);
            attempt.step(East.into(), &mut ());
        }
        let solution = attempt.solution(&level).unwrap();
        let verdict = match ruleset {
            Ruleset::Ms => solution.verify::<ms_rules::Game>(&level).unwrap(),
            Ruleset::Lynx => solution.verify::<lynx_rules::Game>(&level).unwrap(),
        };
        assert_eq!((solution.moves.len(), verdict), (6, Verdict::Valid { time: solution.time }));
    }
}

#[test]
fn m19_4_a_win_that_tile_worlds_recording_would_lose_is_kept_exactly() {
    // A tap while the force floor carries Chip ends his walk to the water, and is not recorded.
    let level = level("map:\n@>>..~\n###E##");
    let mut attempt = Attempt::new(&level, Ruleset::Ms, Start::default()).unwrap();
    for tick in 0..=40 {
        let input = match tick {
            0 => Command::Click(at(5, 0)).into(),
            1 | 2 => Input::Keep,
            4 => East.into(),
            40 => South.into(),
            _ => Input::Clear,
        };
        attempt.step(input, &mut ());
    }
    let solution = attempt.solution(&level).unwrap();
    assert!(solution.moves.iter().any(|step| step.command == East.into()), "{solution:?}");
    assert_eq!(
        solution.verify::<ms_rules::Game>(&level),
        Ok(Verdict::Valid { time: solution.time })
    );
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

#[test]
fn a_collision_names_what_chip_ran_into_or_what_ran_into_him() {
    let monsters =
        ActorKind::ALL.into_iter().filter(|&it| it.is_monster() && it != ActorKind::Swimmer);
    for (kind, ruleset) in monsters.flat_map(|kind| Ruleset::ALL.map(|ruleset| (kind, ruleset))) {
        // The walled-in ball is as near, and innocent.
        let level = level(&format!(
            "legend: 1 = {kind} west\nlegend: 2 = ball east\nmap:\n@.1#\n%%##\n#2#\n###"
        ));
        for input in [Input::Clear, East.into()] {
            let mut attempt = Attempt::new(&level, ruleset, Start::default()).unwrap();
            assert_eq!(attempt.killer(), None);
            (0..2000).for_each(|_| attempt.step(input, &mut ()));
            assert_eq!(attempt.killer(), Some(kind), "{ruleset}, {input:?}");
        }
    }
}

#[test]
fn a_block_that_slides_back_is_named_too() {
    for ruleset in Ruleset::ALL {
        let mut attempt = Attempt::new(&level("map:\n@O___#"), ruleset, Start::default()).unwrap();
        attempt.step(East.into(), &mut ());
        (0..100).for_each(|_| attempt.step(Input::Clear, &mut ()));
        assert_eq!(attempt.killer(), Some(ActorKind::Block), "{ruleset}");
    }
}
