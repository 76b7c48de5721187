use std::{
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use core_sim::Tick;
use game_store::{Play, Store};
use tempfile::TempDir;
use tile_core::{
    Direction, Move, Ruleset, Solution, Start,
    dat::{LevelSet, Record},
};
use tile_library::{Library, Pack, TileWorld};

/// A folder with a store in it.
pub(crate) struct Home {
    folder: TempDir,
    pub(crate) store: Store,
}

impl Home {
    pub(crate) fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { store: Store::open(Some(&folder.path().join("data"))).unwrap(), folder }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    /// Wins the pack's present level, by a step after so many seconds.
    pub(crate) fn win(&self, pack: &mut Pack, seconds: u64, play: Play) {
        let step = Move { tick: Tick::new(20 * seconds), command: Direction::East.into() };
        let solution = Solution::new(Start::default(), vec![step], step.tick + 20);
        let level = pack.level(pack.place()).unwrap();
        self.store.record_tile_win(level, pack.ruleset(), &solution, play).unwrap();
        pack.recall_level(&self.store).unwrap();
    }
}

/// Levels called "Room N", with 100 + N seconds and the passwords AAAB, AAAC and so on.
pub(crate) fn rooms(count: u16) -> String {
    (1..=count).fold("chicken-and-chips tiles 1\n".into(), |mut text, n| {
        writeln!(text, "level: {n}\ntitle: Room {n}\ntime: {}\nmap:\n@E\nend", 100 + n).unwrap();
        text
    })
}

pub(crate) fn dat(count: u16) -> Vec<u8> {
    let levels = tile_core::text::parse(&rooms(count)).unwrap().levels;
    let records = levels.iter().map(|level| Record::of_level(level).unwrap());
    LevelSet::new(Ruleset::Ms, records).unwrap().to_bytes()
}

pub(crate) fn library(count: u16) -> Library {
    let set = game_files::parse_set("Rooms", rooms(count).as_bytes()).unwrap();
    Library::new(Pack::built_in(set)).unwrap()
}

pub(crate) fn open(path: &Path) -> Pack {
    find(path, &TileWorld::default()).unwrap().packs.remove(0)
}

pub(crate) fn find(
    path: &Path,
    tile_world: &TileWorld,
) -> Result<tile_library::Found, game_files::Error> {
    tile_library::open(path, game_files::open(path)?, None, tile_world)
}

pub(crate) fn names(packs: &[Pack]) -> Vec<&str> {
    packs.iter().map(Pack::name).collect()
}
