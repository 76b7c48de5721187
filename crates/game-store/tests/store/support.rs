use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use core_sim::Tick;
use game_store::{LevelKey, Play, Standing, Store};
use tempfile::TempDir;
use tile_core::{Direction, Level, Move, Ruleset, Solution, Start, text};

/// A store, and the folder that it lives in for as long as the folder is held.
pub(crate) fn new_store() -> (Store, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Store::open(Some(&folder.path().join("données du jeu"))).unwrap(), folder)
}

/// A level from its settings and its map.
pub(crate) fn level(settings: &str, map: &str) -> Level {
    let text = format!("chicken-and-chips tiles 1\nlevel: 1\n{settings}\nmap:\n{map}\nend");
    text::parse(&text).unwrap().levels.remove(0)
}

/// A level that one step east wins. Those of different numbers differ in content too.
pub(crate) fn one_step(number: u16) -> Level {
    let mut level = Level::new(number);
    level.upper = self::level("", "@E").upper;
    level.chips_needed = number;
    level
}

/// Steps east on `tick`. Under the MS rules that is its time, if it is a multiple of 4.
pub(crate) fn east_at(tick: u64) -> Solution {
    let east = Move { tick: Tick::new(tick), command: Direction::East.into() };
    Solution::new(Start::default(), vec![east], Tick::new(tick + 20))
}

pub(crate) fn record(store: &Store, level: &Level, tick: u64, play: Play) -> Standing {
    store.record_tile_win(level, Ruleset::Ms, &east_at(tick), play).unwrap()
}

pub(crate) fn best_time(store: &Store, level: &Level) -> Option<u64> {
    store.best_tile_win(level, Ruleset::Ms).unwrap().map(|win| win.solution.time.get())
}

/// The file of a level's MS wins, and its backup.
pub(crate) fn files_of(store: &Store, level: &Level) -> (PathBuf, PathBuf) {
    let name = format!("{}.wins", LevelKey::of_tiles(level, Ruleset::Ms));
    let file = store.path().join("wins").join("ms").join(name);
    let backup = file.with_added_extension("bak");
    (file, backup)
}

/// Every file below `folder`, with its bytes.
pub(crate) fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(contents(&path));
        } else {
            files.insert(path.clone(), fs::read(path).unwrap());
        }
    }
    files
}

/// A TWS for the MS rules, in which each level has one step east on the tick given.
pub(crate) fn tws(solutions: &[(&Level, u32)]) -> Vec<u8> {
    let mut bytes = vec![0x35, 0x33, 0x9B, 0x99, 2, 0, 0, 0];
    for (level, tick) in solutions {
        bytes.extend(20u32.to_le_bytes());
        bytes.extend(level.number.to_le_bytes());
        bytes.extend(level.password.to_bytes());
        bytes.extend([0; 6]);
        bytes.extend(tick.to_le_bytes());
        bytes.extend((tick << 5 | 0b0_1111).to_le_bytes());
    }
    bytes
}
