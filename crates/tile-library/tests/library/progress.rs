use core_sim::Tick;
use game_store::Play::{Assisted, Clean};
use tile_core::Ruleset::Lynx;

use crate::support::{Home, library};

#[test]
fn f7_2_the_score_is_of_the_best_wins_and_help_never_displaces_a_clean_one() {
    let (home, mut library) = (Home::new(), library(3));
    let pack = library.pack_mut();
    home.win(pack, 11, Clean);
    home.win(pack, 1, Assisted);
    pack.go_to(2);
    home.win(pack, 3, Assisted);

    let tally = pack.tally();
    assert_eq!((tally.solved, tally.assisted), (2, 1));
    assert_eq!(tally.score, 500 + 10 * (101 - 11) + 1500 + 10 * (103 - 3));
    pack.set_ruleset(Lynx);
    pack.recall(&home.store).unwrap();
    assert_eq!(pack.tally().solved, 0);
}

#[test]
fn a_pack_that_was_never_left_opens_at_its_first_unsolved_level() {
    let home = Home::new();
    home.win(library(3).pack_mut(), 0, Clean);
    let mut later = library(3);
    later.pack_mut().pick_up(&home.store).unwrap();
    assert_eq!(later.pack().place(), 1);
}

#[test]
fn f8_levels_open_by_a_win_or_a_password_and_stay_open() {
    let (home, mut first) = (Home::new(), library(20));
    assert!(first.pack().is_open(19));
    first.ask_passwords(true);
    let pack = first.pack_mut();
    assert!(!pack.jump(1) && !pack.go_to_password("ZZZZ"));
    home.win(pack, 0, Clean);
    assert!(pack.go_to_password(" aaaf "));
    pack.remember(&home.store).unwrap();

    let mut later = library(20);
    later.ask_passwords(true);
    let pack = later.pack_mut();
    pack.pick_up(&home.store).unwrap();
    assert_eq!((0..20).filter(|&place| pack.is_open(place)).collect::<Vec<_>>(), [0, 1, 4]);
    let places = [-1, -10, 10, 1].map(|by| (pack.jump(by), pack.place()));
    assert_eq!(places, [(true, 1), (true, 0), (true, 4), (false, 4)]);
    assert_eq!(later.search("room").len(), 3, "a search gave a locked level away");
}

#[test]
fn f8_3_every_tenth_honest_failure_offers_a_skip_while_the_way_is_barred() {
    let mut library = library(2);
    let offers = |library: &mut tile_library::Library, clock| {
        (1..=20).filter(|_| library.pack_mut().count_failure(Tick::new(clock))).collect::<Vec<_>>()
    };
    assert_eq!(offers(&mut library, 200), [0; 0]);
    library.ask_passwords(true);
    assert_eq!(offers(&mut library, 199), [0; 0]);
    assert_eq!(offers(&mut library, 200), [10, 20]);
    library.pack_mut().open_next();
    assert_eq!(offers(&mut library, 200), [0; 0]);
}

#[test]
fn an_export_of_a_text_pack_comes_with_levels_that_it_matches() {
    let (home, mut library) = (Home::new(), library(2));
    let pack = library.pack_mut();
    assert_eq!(pack.export(&home.store, false).unwrap(), None);
    pack.go_to(1);
    home.win(pack, 2, Assisted);

    let exported = pack.export(&home.store, false).unwrap().unwrap();
    assert_eq!(exported.path, home.path("data/exports/Rooms-MS.tws"));
    assert_eq!(exported.contents.assisted, [2]);
    let set = game_files::open_set(exported.levels.unwrap()).unwrap();
    let solutions = game_files::open_solutions(&exported.path).unwrap();
    let solution = solutions.match_to(&set).unwrap().solution(1).unwrap().unwrap();
    assert_eq!(solution.time, Tick::new(40));
}
