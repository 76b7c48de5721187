use core_sim::{Seed, Tick};
use game_store::{
    Error,
    Play::{Assisted, Clean},
    Standing, Store,
};
use proptest::prelude::*;
use tile_core::{
    Password,
    Ruleset::{self, Lynx, Ms},
    Solution, Start, Stepping,
};

use crate::support::{best_time, east_at, level, new_store, one_step, record};

#[test]
fn only_a_strictly_faster_win_is_a_new_best() {
    let ((store, _folder), level) = (new_store(), one_step(1));
    assert_eq!(best_time(&store, &level), None);
    assert_eq!(record(&store, &level, 40, Clean), Standing::FirstWin);
    assert_eq!(record(&store, &level, 40, Clean), Standing::NoBetter);
    assert_eq!(record(&store, &level, 60, Clean), Standing::NoBetter);
    assert_eq!(record(&store, &level, 20, Clean), Standing::NewBest);
    assert_eq!(best_time(&Store::open(Some(store.path())).unwrap(), &level), Some(20));
    assert_eq!(store.best_tile_win(&level, Lynx).unwrap(), None);
    assert_eq!(store.take_notices(), []);
}

#[test]
fn an_assisted_win_never_displaces_a_clean_one() {
    let ((store, _folder), level) = (new_store(), one_step(1));
    assert_eq!(record(&store, &level, 20, Assisted), Standing::FirstWin);
    assert_eq!(record(&store, &level, 40, Clean), Standing::NewBest);
    assert_eq!(record(&store, &level, 4, Assisted), Standing::BestOfItsKind);
    let wins = store.tile_wins(&level, Ms).unwrap();
    let wins: Vec<_> = wins.iter().map(|win| (win.play, win.solution.time.get())).collect();
    assert_eq!(wins, [(Clean, 40), (Assisted, 4), (Assisted, 20)]);
}

#[test]
fn the_whole_start_is_kept_and_pedantic_wins_are_kept_apart() {
    let ((store, _folder), level) = (new_store(), one_step(1));
    let mut pedantic = east_at(40);
    pedantic.start =
        Start::default().with_pedantic(true).with_seed(Seed::new(77)).with_stepping(Stepping::ODD);
    store.record_tile_win(&level, Lynx, &east_at(20), Clean).unwrap();
    let standing = store.record_tile_win(&level, Lynx, &pedantic, Clean).unwrap();
    assert_eq!(standing, Standing::BestOfItsKind);
    let wins = store.tile_wins(&level, Lynx).unwrap();
    let starts: Vec<_> = wins.iter().map(|win| win.solution.start).collect();
    assert_eq!(starts, [Start::default(), pedantic.start]);
}

#[test]
fn a_win_with_no_moves_is_kept() {
    let ((store, _folder), level) =
        (new_store(), level("legend: o = chip south / force floor east", "oE"));
    let idle = Solution::new(Start::default(), Vec::new(), Tick::new(20));
    assert_eq!(store.record_tile_win(&level, Lynx, &idle, Clean).unwrap(), Standing::FirstWin);
    assert_eq!(store.best_tile_win(&level, Lynx).unwrap().unwrap().solution.moves, []);
}

#[test]
fn what_does_not_win_is_refused_with_the_cause_and_nothing_is_written() {
    let (store, _folder) = new_store();
    let refusal = |map, ruleset| {
        let error = store.record_tile_win(&level("", map), ruleset, &east_at(0), Clean);
        assert!(matches!(error, Err(Error::NotAWin { .. })), "{error:?}");
        error.unwrap_err().to_string()
    };
    assert_eq!(refusal("@~E", Ms), "this is not a win: Chip drowned at 1,0 on tick 0");
    assert!(refusal("@.E", Ms).contains("the moves run out with Chip at 1,0"));
    assert!(refusal("@E@", Lynx).contains("the Lynx rules refuse the level"));
    assert!(!store.path().exists());
}

#[test]
fn a_solution_that_would_take_too_long_to_check_is_refused_at_once() {
    let ((store, _folder), level) = (new_store(), one_step(1));
    let refusal = |solution| store.record_tile_win(&level, Ms, &solution, Clean).unwrap_err();
    assert!(refusal(east_at(tile_core::limits::TICKS)).to_string().contains("over the limit"));
    let mut backward = east_at(8);
    backward.moves.extend(east_at(4).moves);
    assert!(refusal(backward).to_string().ends_with("the move on tick 4 is out of order"));
}

#[test]
fn a_false_time_displaces_nothing() {
    let ((store, _folder), level) = (new_store(), one_step(1));
    record(&store, &level, 20, Clean);
    let mut boast = east_at(40);
    boast.time = Tick::ZERO;
    assert_eq!(store.record_tile_win(&level, Ms, &boast, Clean).unwrap(), Standing::NoBetter);
    assert_eq!(best_time(&store, &level), Some(20));
}

#[test]
fn a_win_follows_its_level_to_another_name_and_number() {
    let ((store, _folder), level) = (new_store(), one_step(1));
    for ruleset in Ruleset::ALL {
        store.record_tile_win(&level, ruleset, &east_at(8), Clean).unwrap();
        let mut moved = level.clone();
        (moved.number, moved.password) = (99, Password::from_bytes(*b"ELSE"));
        (moved.title, moved.author, moved.hint) = ("A".into(), "B".into(), "C".into());
        assert!(store.best_tile_win(&moved, ruleset).unwrap().is_some());
        assert!(store.best_tile_win(&one_step(2), ruleset).unwrap().is_none());
    }
}

#[test]
fn a_long_history_drops_beaten_wins_only() {
    let ((store, _folder), level) = (new_store(), one_step(1));
    record(&store, &level, 400, Assisted);
    for step in (0..20).rev() {
        record(&store, &level, 4 * step, Clean);
    }
    let wins = store.tile_wins(&level, Ms).unwrap();
    let times: Vec<_> = wins.iter().map(|win| win.solution.time.get()).collect();
    assert_eq!(times, (0..15).map(|step| 4 * step).chain([400]).collect::<Vec<_>>());
}

#[test]
fn a_data_folder_that_is_a_file_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let message = Store::open(Some(file.path())).unwrap_err().to_string();
    assert_eq!(message, format!("cannot read {}: it is not a folder", file.path().display()));
}

proptest! {
    #![proptest_config(testkit::seeded(12))]

    #[test]
    fn the_best_is_the_same_in_whatever_order_wins_come(
        wins in prop::collection::vec((prop::sample::select(&[Clean, Assisted]), 0..30u64), 1..12),
    ) {
        let ((store, _folder), level) = (new_store(), one_step(1));
        for &(play, step) in &wins {
            record(&store, &level, 4 * step, play);
        }
        let best = store.best_tile_win(&level, Ms).unwrap().unwrap();
        prop_assert_eq!(Some((best.play, best.solution.time.get() / 4)), wins.into_iter().min());
    }
}
