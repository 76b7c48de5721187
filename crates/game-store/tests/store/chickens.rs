use chickens_sim::{Command, Draft, Game, Level, Pos};
use core_sim::{Replay, Seed, Tick};
use game_store::{
    Play::{Assisted, Clean},
    Standing,
};

use crate::support::new_store;

pub(crate) const SKULL: &str = include_str!("../fixtures/skull.txt");

pub(crate) fn level(text: &str) -> Level {
    Level::new(text.parse::<Draft>().unwrap()).unwrap()
}

/// Throws the interchange on `tick`. Each second's delay from the first chicken's coming kills one.
pub(crate) fn switch_at(tick: u64, end: u64) -> Replay<Game> {
    let mut replay = Replay::new(Seed::new(5));
    replay.record(Tick::new(tick), Command::Switch(Pos::new(3, 1)).into());
    replay.set_end(Tick::new(end));
    replay
}

#[test]
fn more_fowl_home_is_better_and_then_an_earlier_win() {
    let ((store, _folder), level) = (new_store(), level(SKULL));
    let record = |replay, play| store.record_chickens_win(&level, &replay, play).unwrap();
    assert_eq!(store.best_chickens_win(&level).unwrap(), None);
    assert_eq!(record(switch_at(150, 410), Clean), Standing::FirstWin);
    assert_eq!(record(switch_at(0, 350), Clean), Standing::NewBest);
    assert_eq!(record(switch_at(150, 900), Clean), Standing::NewBest);
    assert_eq!(record(switch_at(160, 900), Clean), Standing::NoBetter);
    assert_eq!(record(switch_at(0, 900), Assisted), Standing::BestOfItsKind);

    let wins = store.chickens_wins(&level).unwrap();
    let figures: Vec<_> = wins.iter().map(|win| (win.play, win.home, win.time.get())).collect();
    assert_eq!(figures, [(Clean, 4, 401), (Clean, 4, 401), (Clean, 2, 341), (Assisted, 5, 341)]);
    assert_eq!(store.best_chickens_win(&level).unwrap().unwrap().replay, switch_at(150, 900));
}

#[test]
fn every_win_is_kept() {
    let ((store, _folder), level) = (new_store(), level(SKULL));
    let replays: Vec<_> = (0..20).map(|tick| switch_at(tick, 900)).collect();
    for replay in &replays {
        store.record_chickens_win(&level, replay, Clean).unwrap();
    }
    let kept = store.chickens_wins(&level).unwrap().into_iter().map(|win| win.replay);
    assert_eq!(kept.collect::<Vec<_>>(), replays);
}

#[test]
fn an_attempt_that_is_saved_again_with_its_surplus_is_kept_once() {
    let ((store, _folder), level) = (new_store(), level(SKULL));
    let record = |end, play| store.record_chickens_win(&level, &switch_at(0, end), play).unwrap();
    let kept = || {
        let wins = store.chickens_wins(&level).unwrap();
        wins.iter().map(|win| (win.play, win.home)).collect::<Vec<_>>()
    };
    assert_eq!(record(350, Clean), Standing::FirstWin);
    assert_eq!(record(410, Clean), Standing::FirstWin);
    assert_eq!([record(350, Clean), record(410, Clean)], [Standing::NoBetter; 2]);
    assert_eq!(kept(), [(Clean, 3)]);

    // Help with the surplus does not cost the player the clean win.
    assert_eq!(record(900, Assisted), Standing::BestOfItsKind);
    assert_eq!(kept(), [(Clean, 3), (Assisted, 5)]);
}

#[test]
fn what_does_not_win_is_refused_with_the_cause() {
    let ((store, _folder), level) = (new_store(), level(SKULL));
    let refusal =
        |level, replay| store.record_chickens_win(level, &replay, Clean).unwrap_err().to_string();
    assert!(refusal(&level, switch_at(0, 100)).ends_with("undecided after 100 ticks"));
    assert!(refusal(&level, switch_at(800, 900)).contains("no fowl or egg is left"));
    assert!(refusal(&level, switch_at(0, u64::MAX)).ends_with("over the limit of 24 hours"));
    let debug = Level::debug(level.draft().clone()).unwrap();
    assert!(refusal(&debug, switch_at(0, 900)).contains("undecided"));
    assert!(!store.path().exists());
}

#[test]
fn a_win_follows_its_level_to_another_title() {
    let (store, _folder) = new_store();
    store.record_chickens_win(&level(SKULL), &switch_at(0, 900), Clean).unwrap();
    let best = |from, to| store.best_chickens_win(&level(&SKULL.replace(from, to))).unwrap();
    assert!(best("Mind the skull", "Heads up").is_some());
    assert!(best("target 2", "target 3").is_none());
}
