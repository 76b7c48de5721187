//! A data folder as each version of the formats left it. These files are never written again: a
//! new version gets a new folder.

use std::{fs, path::Path};

use core_sim::{Seed, Tick};
use game_store::{
    Bookmark, ChickensNotes, EditorPreferences, Interruption, LevelKey,
    Play::{Assisted, Clean},
    Source, Store,
};
use tempfile::TempDir;
use tile_core::{
    Cell, Command, Direction, Directions, Move, Offset,
    Ruleset::{Lynx, Ms},
    Solution, Start, Stepping,
};

use crate::{
    chickens::{self, SKULL, switch_at},
    editor::{clip, prefer, work},
    matches::race,
    notes::scribble,
    support::{best_time, contents, new_store, one_step},
};

/// Works on a copy, since a store mends what it opens.
fn open(version: &str) -> (Store, TempDir) {
    let (store, folder) = new_store();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version);
    for (path, bytes) in contents(&fixture) {
        let copy = store.path().join(path.strip_prefix(&fixture).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, bytes).unwrap();
    }
    (store, folder)
}

/// Has every kind of command, and no start parameter at its default.
fn elaborate(time: u64) -> Solution {
    let commands = [
        Direction::East.into(),
        Directions::of(&[Direction::North, Direction::West]).into(),
        Command::Click(Cell::new(3, 30).unwrap()),
        Command::ClickRelative(Offset::new(-9, 2).unwrap()),
    ];
    let moves = (1..).zip(commands).map(|(n, command)| Move { tick: Tick::new(300 * n), command });
    let start = Start::default().with_seed(Seed::new(123_456_789)).with_stepping(Stepping::ODD);
    let start = start.with_random_floor(Direction::West).with_pedantic(true);
    Solution::new(start, moves.collect(), Tick::new(time))
}

#[test]
fn tile_wins_of_version_1_open() {
    let (store, _folder) = open("v1");
    for (ruleset, play, time) in [(Ms, Clean, 300), (Lynx, Assisted, 304)] {
        let win = store.best_tile_win(&one_step(1), ruleset).unwrap().unwrap();
        assert_eq!((win.solution, win.play), (elaborate(time), play));
    }
    assert_eq!(store.take_notices(), []);
}

#[test]
fn chickens_wins_of_version_1_open() {
    let (store, _folder) = open("v1");
    let win = store.best_chickens_win(&chickens::level(SKULL)).unwrap().unwrap();
    assert_eq!((win.play, win.home, win.time.get()), (Clean, 4, 401));
    assert_eq!(win.replay, switch_at(150, 900));
}

#[test]
fn imports_of_version_1_open() {
    let (store, _folder) = open("v1");
    assert_eq!(store.claim_imports([&one_step(2)]).unwrap(), 1);
    assert_eq!(best_time(&store, &one_step(2)), Some(12));
}

#[test]
fn settings_of_version_1_open() {
    let settings = open("v1").0.settings().unwrap();
    assert_eq!((settings.effects_volume.step(), settings.music_volume.step()), (10, 0));
    assert_eq!((settings.patterns, settings.auto_skip, settings.edge_scroll), (true, true, false));
}

#[test]
fn chickens_notes_of_version_1_open() {
    let mut notes = ChickensNotes::default();
    scribble(&mut notes);
    assert_eq!(open("v1").0.chickens_notes(&chickens::level(SKULL)).unwrap(), notes);
}

#[test]
fn the_construction_sets_files_of_version_1_open() {
    let (store, _folder) = open("v1");
    assert_eq!(store.clips().unwrap(), [clip("Every block")]);
    let mut preferences = EditorPreferences::default();
    prefer(&mut preferences);
    assert_eq!(store.editor_preferences().unwrap(), preferences);
    assert_eq!(store.claim_autosave().unwrap().1, Some(work("Farm")));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn matches_of_version_1_open() {
    let (store, _folder) = open("v1");
    let played =
        [race(1_800_000_060, 100).interrupted_by(Interruption::Mismatch), race(1_800_000_000, 141)];
    let loaded = store.matches().unwrap().into_iter().map(|it| store.load_match(it.id).unwrap());
    assert_eq!(loaded.collect::<Vec<_>>(), played.map(Some));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn bookmarks_of_version_1_open() {
    let bookmarks = open("v1").0.bookmarks().unwrap();
    let file = Bookmark { source: Source::File("/sets/Café.dat".into()), level: 300, ruleset: Ms };
    let built_in =
        Bookmark { source: Source::BuiltIn("First Flight".into()), level: 2, ruleset: Lynx };
    assert_eq!(bookmarks.sets, [file, built_in]);
    assert_eq!(bookmarks.passwords, [LevelKey::of_tiles(&one_step(1), Ms)].into());
    assert_eq!(bookmarks.seen, ["import-offer".into()].into());
}

#[test]
fn route_notebooks_of_version_1_open() {
    let notebook = open("v1").0.notebook(&one_step(1), Lynx).unwrap();
    assert_eq!(notebook, *crate::notebooks::work().notebook());
}
