use std::{fs, path::Path, process::Command};

use core_sim::Tick;
use game_store::{
    Fate,
    Play::{Assisted, Clean},
    Store,
};
use testkit::corpus::Suite;
use tile_core::{
    Cell, Level, Move,
    Ruleset::{self, Lynx, Ms},
    Solution, Start, dat,
};

use crate::support::{east_at, level, new_store, one_step, record};

fn levels_of(suite: &Suite) -> Vec<Level> {
    suite.load().into_iter().map(|(level, _)| level).collect()
}

fn times(store: &Store, levels: &[Level], ruleset: Ruleset) -> Vec<Option<Tick>> {
    let best = |level| store.best_tile_win(level, ruleset).unwrap();
    levels.iter().map(|level| best(level).map(|win| win.solution.time)).collect()
}

#[test]
fn a_public_pack_goes_in_and_comes_out_whole_in_another_order() {
    for (name, ruleset) in [("CCLP1-ms", Ms), ("CCLP1-lynx", Lynx)] {
        let Some(suite) = Suite::public(name) else { return };
        let ((store, folder), mut levels) = (new_store(), levels_of(&suite));
        assert_eq!(store.import_tws(&suite.tws, &levels).unwrap().count(&Fate::Saved), 149);

        levels.reverse();
        (1..).zip(&mut levels).for_each(|(number, level)| level.number = number);
        let export = store.export_tws(&levels, ruleset, false);
        assert_eq!((export.file.records().len(), export.left_out), (149, Vec::new()));
        let path = folder.path().join("out.tws");
        fs::write(&path, export.file.to_bytes()).unwrap();

        let (other, _folder) = new_store();
        assert_eq!(other.import_tws(&path, &levels).unwrap().count(&Fate::Saved), 149);
        assert_eq!(times(&other, &levels, ruleset), times(&store, &levels, ruleset));
    }
}

#[test]
fn the_clean_win_is_exported_and_an_assisted_one_does_not_come_back_clean() {
    let ((store, folder), levels) = (new_store(), [1, 2, 3].map(one_step));
    record(&store, &levels[0], 40, Clean);
    record(&store, &levels[0], 4, Assisted);
    record(&store, &levels[2], 8, Assisted);
    let export = store.export_tws(&levels, Ms, false);
    let times = export.file.records().iter().map(|r| r.solution().unwrap().unwrap().time.get());
    assert_eq!((times.collect(), export.assisted), (vec![40, 8], vec![3]));

    let path = folder.path().join("out.tws");
    fs::write(&path, export.file.to_bytes()).unwrap();
    assert_eq!(store.import_tws(&path, &levels).unwrap().count(&Fate::NoBetter), 2);
    assert_eq!(store.best_tile_win(&levels[2], Ms).unwrap().unwrap().play, Assisted);
}

#[test]
fn a_win_that_fails_in_the_mode_asked_for_is_left_out_with_the_reason() {
    let (store, _folder) = new_store();
    let levels = [level("legend: o = thin wall north", "@Eo")];
    store.record_tile_win(&levels[0], Lynx, &east_at(0), Clean).unwrap();
    let export = store.export_tws(&levels, Lynx, true);
    let [(1, cause)] = &export.left_out[..] else { panic!("{export:?}") };
    assert!(cause.starts_with("it was won outside pedantic mode, and in it the Lynx rules refuse"));
    assert_eq!(export.file.records(), []);
}

/// What `tworld -b` says of a set and its solutions, if Tile World is installed.
fn tworld_verdict(folder: &Path, levels: &[Level], ruleset: Ruleset, tws: &[u8]) -> Option<String> {
    let records = levels.iter().map(|level| dat::Record::of_level(level).unwrap());
    fs::write(folder.join("set.dat"), dat::LevelSet::new(ruleset, records).unwrap().to_bytes())
        .unwrap();
    fs::write(folder.join("set.tws"), tws).unwrap();
    let run = |program| {
        let mut tworld = Command::new(program);
        tworld.env("SDL_VIDEODRIVER", "dummy").env("SDL_AUDIODRIVER", "dummy");
        tworld.args(["-b", "-r", "-S"]).arg(folder);
        tworld.arg(folder.join("set.dat")).arg(folder.join("set.tws")).output().ok()
    };
    let output = run("tworld").or_else(|| run("/usr/games/tworld"))?;
    Some(String::from_utf8_lossy(&output.stdout).split_whitespace().collect::<Vec<_>>().join(" "))
}

#[test]
fn tile_world_accepts_an_export_even_of_a_click_or_of_no_moves() {
    let mut slide = level("legend: o = chip south / force floor east", "oE");
    (slide.number, slide.password) = (2, Level::new(2).password);
    let levels = [level("", "@.E"), slide];
    let play = |moves: &[(u64, tile_core::Command)]| {
        let moves = moves.iter().map(|&(tick, command)| Move { tick: Tick::new(tick), command });
        Solution::new(Start::default(), moves.collect(), Tick::new(40))
    };
    let east = tile_core::Direction::East.into();
    let click = tile_core::Command::Click(Cell::new(2, 0).unwrap());
    for (ruleset, wins) in [
        (Ms, [play(&[(0, click)]), play(&[(0, east)])]),
        (Lynx, [play(&[(0, east), (4, east)]), play(&[])]),
    ] {
        let (store, folder) = new_store();
        for (level, win) in levels.iter().zip(wins) {
            store.record_tile_win(level, ruleset, &win, Clean).unwrap();
        }
        let file = store.export_tws(&levels, ruleset, false).file;
        assert_eq!(file.records().len(), 2);
        match tworld_verdict(folder.path(), &levels, ruleset, &file.to_bytes()) {
            Some(verdict) => assert_eq!(verdict, "Valid solutions: 2 Invalid solutions: 0"),
            None => eprintln!("skipped Tile World's verdict: tworld is not installed"),
        }
    }
}
