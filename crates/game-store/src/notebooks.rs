//! The route lab's work on a level.

use std::path::PathBuf;

use core_sim::{DecodeError, Format};
use serde::{Deserialize, Serialize};
use tile_core::{Level, Ruleset};
use tile_lab::Notebook;

use crate::{Error, LARGEST_FILE, LevelKey, Store, folder::Stored, tiles::of_level};

const FORMAT: Format = Format::new("route notebook", *b"TLAB", 1).with_limit(LARGEST_FILE);

#[derive(Serialize, Deserialize)]
pub(crate) struct NotebookFile {
    ruleset: Ruleset,
    level: LevelKey,
    notebook: Notebook,
}

impl Stored for NotebookFile {
    type Key = (Ruleset, LevelKey);

    const FORMAT: Format = FORMAT;

    fn path((ruleset, level): Self::Key) -> PathBuf {
        of_level("lab", ruleset, level).with_extension("routes")
    }

    fn key(&self) -> Self::Key {
        (self.ruleset, self.level)
    }

    fn to_bytes(&self) -> Vec<u8> {
        FORMAT.encode(self)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        FORMAT.decode(bytes)
    }
}

impl Store {
    /// The route lab's work on a level, which is empty until some is saved.
    ///
    /// # Errors
    /// If its file is from a newer release, or the system will give neither copy of it.
    pub fn notebook(&self, level: &Level, ruleset: Ruleset) -> Result<Notebook, Error> {
        let file =
            self.folder.read::<NotebookFile>((ruleset, LevelKey::of_tiles(level, ruleset)))?;
        Ok(file.map(|file| file.notebook).unwrap_or_default())
    }

    /// Saves that work. `before` is what the caller last read or saved: whatever another running
    /// copy has added or changed since then is kept too, after the caller's own.
    ///
    /// # Errors
    /// As [`notebook`](Self::notebook), or if it cannot be saved.
    pub fn save_notebook(
        &self,
        level: &Level,
        ruleset: Ruleset,
        before: &Notebook,
        notebook: &Notebook,
    ) -> Result<(), Error> {
        let level = LevelKey::of_tiles(level, ruleset);
        self.folder.update((ruleset, level), |stored: Option<NotebookFile>| {
            let (stored, mut notebook) =
                (stored.map(|it| it.notebook).unwrap_or_default(), notebook.clone());
            for (stored, before, own) in [
                (stored.branches, &before.branches, &mut notebook.branches),
                (stored.states, &before.states, &mut notebook.states),
            ] {
                let others: Vec<_> = stored
                    .into_iter()
                    .filter(|it| !before.contains(it) && !own.contains(it))
                    .collect();
                own.extend(others);
            }
            (Some(NotebookFile { ruleset, level, notebook }), ())
        })
    }
}
