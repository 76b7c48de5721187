//! From files and folders to packs.

use std::{
    fs,
    path::{Path, PathBuf},
};

use game_files::{Cause, Contents, Set, Warning, unsolvable};
use game_store::{Error, Source, Store};
use tile_core::Ruleset;

use crate::{Pack, TileWorld};

/// The packs in some files.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Found {
    /// Those that opened.
    pub packs: Vec<Pack>,
    /// What is wrong with them, and why others did not open.
    pub warnings: Vec<Warning>,
}

/// Takes the `contents` of the file at `path`: a set, or all the sets in a zip file. They are to be
/// played by the `wanted` rules, or else by their own.
///
/// # Errors
/// If no set comes of it.
pub fn open(
    path: &Path,
    contents: Contents,
    wanted: Option<Ruleset>,
    tile_world: &TileWorld,
) -> Result<Found, game_files::Error> {
    let mut found = Found::default();
    found.take(path, contents, &tile_world.unsolvable_lists())?;
    for pack in &mut found.packs {
        pack.set_ruleset(wanted.unwrap_or(pack.ruleset()));
    }
    Ok(found)
}

/// Finds the sets that the player has opened before, those in the data folder's `sets`, and those
/// of an installed Tile World, each at the place and under the rules that it was left at.
///
/// A set that has gone is passed over in silence: its drive may only be unplugged, and Tile World
/// ships DACs for levels that it does not.
pub fn survey(store: Option<&Store>, tile_world: &TileWorld) -> Found {
    let bookmarks = store.and_then(|store| store.bookmarks().ok()).unwrap_or_default();
    let opened = bookmarks.sets.iter().filter_map(|bookmark| match &bookmark.source {
        Source::File(path) => Some(PathBuf::from(path)),
        _ => None,
    });
    let own = store.map(|store| store.path().join("sets"));
    let folders = own.iter().chain(&tile_world.set_folders);
    let (mut found, unsolvable) = (Found::default(), tile_world.unsolvable_lists());
    for path in opened.chain(folders.flat_map(|folder| files_in(folder, &SET_ENDINGS))) {
        match game_files::open(&path).and_then(|it| found.take(&path, it, &unsolvable)) {
            Err(error) if matches!(error.cause(), Cause::NotFound | Cause::MissingLevelFile(_)) => {
            }
            Err(error) => found.warnings.push(error.into()),
            Ok(()) => {}
        }
    }
    for pack in &mut found.packs {
        // Trouble with the store is told when the player comes to the pack.
        let _ = store.map(|store| pack.pick_up(store));
    }
    found
}

const SET_ENDINGS: [&str; 5] = ["dac", "dat", "ccl", "zip", "txt"];

/// The files with these endings in any letter case, in the order of the endings and then by name.
pub(crate) fn files_in(folder: &Path, endings: &[&str]) -> Vec<PathBuf> {
    let rank = |path: PathBuf| {
        let is_hidden = path.file_name()?.as_encoded_bytes().starts_with(b".");
        let ending = path.extension().filter(|_| !is_hidden && path.is_file())?;
        Some((endings.iter().position(|it| ending.eq_ignore_ascii_case(it))?, path))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.filter_map(|entry| rank(entry.path())).collect();
    files.sort();
    files.into_iter().map(|(_, path)| path).collect()
}

impl Found {
    fn take(
        &mut self,
        path: &Path,
        contents: Contents,
        lists: &[unsolvable::List],
    ) -> Result<(), game_files::Error> {
        let mut opened_any = false;
        match contents {
            Contents::Set(set) => {
                self.add(path, *set, lists);
                return Ok(());
            }
            Contents::Archive(archive) => {
                for name in archive.sets() {
                    match archive.open_set(name) {
                        Ok(set) => opened_any |= self.add(&path.join(name), set, lists),
                        Err(error) => self.warnings.push(error.into()),
                    }
                }
            }
            _ => {}
        }
        if !opened_any {
            // This has the words for a file that is something else, or a zip with no set.
            self.add(path, game_files::open_set(path)?, lists);
        }
        Ok(())
    }

    fn add(&mut self, path: &Path, set: Set, lists: &[unsolvable::List]) -> bool {
        for warning in &set.warnings {
            if !self.warnings.contains(warning) {
                self.warnings.push(warning.clone());
            }
        }
        let Some(pack) = Pack::of_file(path, set, lists) else { return false };
        match self.packs.iter_mut().find(|kept| kept.is_same(&pack)) {
            Some(kept) => kept.absorb(pack),
            None => self.packs.push(pack),
        }
        true
    }
}

impl Pack {
    /// Goes back to the rules and the level that the pack was left at, with its records.
    ///
    /// # Errors
    /// As [`recall`](Self::recall).
    pub fn pick_up(&mut self, store: &Store) -> Result<(), Error> {
        let bookmarks = store.bookmarks().unwrap_or_default();
        let left = bookmarks.sets.iter().find(|bookmark| self.is_marked_by(bookmark));
        self.pick_up_under(left.map_or(self.ruleset(), |bookmark| bookmark.ruleset), store)
    }

    /// As [`pick_up`](Self::pick_up), but under these rules.
    ///
    /// # Errors
    /// As [`recall`](Self::recall).
    pub fn pick_up_under(&mut self, ruleset: Ruleset, store: &Store) -> Result<(), Error> {
        self.set_ruleset(ruleset);
        let recalled = self.recall(store);
        self.resume(&store.bookmarks()?);
        recalled
    }
}
