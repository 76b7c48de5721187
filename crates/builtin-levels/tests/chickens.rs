//! The built-in levels of Chickens.

use std::collections::BTreeSet;

use builtin_levels::chickens::{SolvedLevel, groups};
use chickens_sim::{Command, Game, Level, Outcome, Player, Size, TICKS_PER_SECOND};
use core_sim::{Replay, Seed, Simulation, Tick};

fn levels() -> Vec<SolvedLevel> {
    let levels: Vec<_> = groups().into_iter().flat_map(|group| group.levels).collect();
    assert_eq!(levels.len(), 6);
    levels
}

fn outcome(level: &Level, replay: &Replay<Game>, ticks: u64) -> Option<Outcome> {
    let mut game = Game::start(level, *replay.start());
    replay.advance(&mut game, Tick::new(ticks), &mut ());
    game.status().outcome()
}

fn won() -> Outcome {
    Outcome::Won(Player::FIRST.into())
}

#[test]
fn every_replay_wins_on_its_last_tick() {
    for SolvedLevel { level, replay, .. } in levels() {
        let (title, end) = (&level.draft().title, replay.end().get());
        assert_eq!(outcome(&level, &replay, end - 1), None, "{title}");
        assert_eq!(outcome(&level, &replay, end), Some(won()), "{title}");
    }
}

#[test]
fn every_command_in_a_replay_is_a_click_that_a_player_can_make() {
    for SolvedLevel { level, replay, .. } in levels() {
        let mut game = Game::start(&level, *replay.start());
        for (tick, input) in replay.inputs() {
            replay.advance(&mut game, tick, &mut ());
            let &[(player, command @ (Command::Switch(pos) | Command::Release(pos)))] =
                input.commands()
            else {
                panic!("{input:?} is not one click");
            };
            assert_eq!(game.click(player, pos), Some(command), "{}", level.draft().title);
        }
    }
}

#[test]
fn doing_nothing_loses() {
    for SolvedLevel { level, .. } in levels() {
        let ticks = level.time_limit().expect("a clock") + 1;
        let outcome = outcome(&level, &Replay::new(Seed::new(0)), ticks);
        assert!(matches!(outcome, Some(Outcome::Lost(_))), "{}: {outcome:?}", level.draft().title);
    }
}

#[test]
fn one_click_in_the_first_eight_seconds_wins_the_first_level_in_twenty() {
    let SolvedLevel { level, replay, .. } = &levels()[0];
    let [(_, click)] = replay.inputs().collect::<Vec<_>>()[..] else { panic!("not one click") };
    let second = u64::from(TICKS_PER_SECOND);
    for tick in 0..=8 * second {
        let mut attempt = Replay::new(*replay.start());
        attempt.record(Tick::new(tick), click.clone());
        assert_eq!(outcome(level, &attempt, 20 * second), Some(won()), "a click on tick {tick}");
    }
}

#[test]
fn every_level_is_one_screen_with_a_title_a_hint_and_its_own_password() {
    let mut passwords = BTreeSet::new();
    for SolvedLevel { level, .. } in levels() {
        let draft = level.draft();
        assert_eq!((draft.grid.size(), draft.players), (Size::SCREEN, 1), "{}", draft.title);
        assert!(!draft.title.is_empty() && !draft.hint.is_empty() && !draft.password.is_empty());
        assert!(passwords.insert(draft.password.to_lowercase()), "{}", draft.password);
    }
}
