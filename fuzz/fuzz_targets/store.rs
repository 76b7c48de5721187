//! The payloads of the store's files, after a byte that says which kind.
#![no_main]

use std::{fs, path::Path};

use core_sim::{Digest, Format, Tick};
use fuzz::{chickens, engines::envelope, files::assert_all_printable, tiles};
use game_store::{Error, LevelKey, Notice, Play, Settings, Store};
use tile_core::{Direction, Move, Ruleset, Solution, Start};

const TILE_WINS: Format = Format::new("file of tile wins", *b"TWIN", 1);
const CHICKENS_WINS: Format = Format::new("file of Chickens wins", *b"CWIN", 1);
const IMPORT: Format = Format::new("imported solution file", *b"TWSI", 1);
const NOTES: Format = Format::new("file of Chickens notes", *b"CNOT", 1);
const BOOKMARKS: Format = Format::new("file of bookmarks", *b"BOOK", 1);
const SETTINGS: Format = Format::new("file of settings", *b"SETS", 1);
const AUTOSAVE: Format = Format::new("autosave of the construction set", *b"EAUT", 1);
const CLIP: Format = Format::new("Chickens clip", *b"CLIP", 1);
const PREFERENCES: Format = Format::new("file of construction set preferences", *b"EPRF", 1);

fn plant(path: &Path, bytes: &[u8]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// Whatever was there, a new win can be saved, and then the level has one.
fn check_tile_wins(store: &Store, ruleset: Ruleset, payload: &[u8]) -> Vec<u8> {
    let level = tiles::STOCK.last().unwrap();
    let (rules, key) = (ruleset.to_string().to_lowercase(), LevelKey::of_tiles(level, ruleset));
    let file = envelope(TILE_WINS, payload);
    plant(&store.path().join(format!("wins/{rules}/{key}.wins")), &file);
    store.export_tws([level], ruleset, false);
    let east = Move { tick: Tick::ZERO, command: Direction::East.into() };
    let solution = Solution::new(Start::default(), vec![east], Tick::new(20));
    store.record_tile_win(level, ruleset, &solution, Play::Clean).unwrap();
    assert_eq!(store.best_tile_win(level, ruleset).unwrap().unwrap().play, Play::Clean);
    file
}

fn check_chickens_wins(store: &Store, payload: &[u8]) -> Vec<u8> {
    let level = &chickens::STOCK[0];
    let file = envelope(CHICKENS_WINS, payload);
    let key = LevelKey::of_chickens(level);
    plant(&store.path().join(format!("wins/chickens/{key}.wins")), &file);
    let wins = store.chickens_wins(level);
    assert!(matches!(wins, Ok(_) | Err(Error::Newer { .. })), "{wins:?}");
    file
}

fn check_import(store: &Store, payload: &[u8]) -> Vec<u8> {
    let file = envelope(IMPORT, payload);
    let (_, tws): (String, Vec<u8>) = IMPORT.decode(&file).unwrap_or_default();
    plant(&store.path().join(format!("imports/{}.import", Digest::of_bytes(&tws))), &file);
    store.claim_imports(tiles::STOCK.last()).unwrap();
    assert_eq!(store.claim_imports(tiles::STOCK.last()).unwrap(), 0);
    file
}

fn check_notes(store: &Store, payload: &[u8]) -> Vec<u8> {
    let level = &chickens::STOCK[0];
    let (file, key) = (envelope(NOTES, payload), LevelKey::of_chickens(level));
    plant(&store.path().join(format!("notes/chickens/{key}.notes")), &file);
    store.chickens_notes(level).unwrap().tag_pipes(&mut level.draft().clone());
    file
}

fn check_settings(store: &Store, payload: &[u8]) -> Vec<u8> {
    let file = envelope(SETTINGS, payload);
    plant(&store.path().join("player.settings"), &file);
    store.change_settings(|settings| *settings = Settings::default()).unwrap();
    assert_eq!(store.settings().unwrap(), Settings::default());
    file
}

fn check_bookmarks(store: &Store, payload: &[u8]) -> Vec<u8> {
    let file = envelope(BOOKMARKS, payload);
    plant(&store.path().join("player.bookmarks"), &file);
    store.change_bookmarks(|bookmarks| bookmarks.seen.insert("this".into())).unwrap();
    assert!(store.bookmarks().unwrap().seen.contains("this"));
    file
}

/// Whatever was there, the editor gets a slot, and can save in it what it was given.
fn check_autosave(store: &Store, payload: &[u8]) -> Vec<u8> {
    let file = envelope(AUTOSAVE, payload);
    plant(&store.path().join("autosaves/1.autosave"), &file);
    if let (slot, Some(work)) = store.claim_autosave().unwrap() {
        store.autosave(&slot, &work).unwrap();
    }
    file
}

fn check_clip(store: &Store, payload: &[u8]) -> Vec<u8> {
    let file = envelope(CLIP, payload);
    let packed: Vec<u8> = CLIP.decode(&file).unwrap_or_default();
    plant(&store.path().join(format!("clips/{}.clip", Digest::of_bytes(&packed))), &file);
    store.clips().unwrap().iter().for_each(|clip| store.remove_clip(clip).unwrap());
    assert_eq!(store.clips().unwrap(), []);
    file
}

fn check_preferences(store: &Store, payload: &[u8]) -> Vec<u8> {
    let file = envelope(PREFERENCES, payload);
    plant(&store.path().join("editor.preferences"), &file);
    let saved = store.change_editor_preferences(|kept| kept.use_file(Path::new("farm.coop")));
    assert_eq!(store.editor_preferences().unwrap(), saved.unwrap());
    file
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((kind, payload)) = bytes.split_first() else { return };
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(Some(folder.path())).unwrap();
    let file = match kind % 10 {
        0 => check_tile_wins(&store, Ruleset::Ms, payload),
        1 => check_tile_wins(&store, Ruleset::Lynx, payload),
        2 => check_chickens_wins(&store, payload),
        3 => check_import(&store, payload),
        4 => check_notes(&store, payload),
        5 => check_settings(&store, payload),
        6 => check_bookmarks(&store, payload),
        7 => check_autosave(&store, payload),
        8 => check_clip(&store, payload),
        _ => check_preferences(&store, payload),
    };
    let notices = store.take_notices();
    assert_all_printable(&notices);
    for notice in notices {
        if let Notice::SetAside { moved_to, .. } = notice {
            assert_eq!(fs::read(moved_to).unwrap(), file);
        }
    }
});
