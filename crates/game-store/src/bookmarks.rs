//! Where the player has been: sets opened, passwords learnt, and stories seen.

use std::{collections::BTreeSet, path::PathBuf};

use core_sim::{DecodeError, Format};
use serde::{Deserialize, Serialize};
use tile_core::Ruleset;

use crate::{Error, LevelKey, Store, folder::Stored};

const FORMAT: Format = Format::new("file of bookmarks", *b"BOOK", 1);

/// Where the player has been.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bookmarks {
    /// The tile sets that have been opened, the latest first.
    pub sets: Vec<Bookmark>,
    /// The tile levels whose password is known (F8.2), by their key under the MS rules.
    pub passwords: BTreeSet<LevelKey>,
    /// The names of what is shown unasked only once, and has been.
    pub seen: BTreeSet<String>,
}

/// Where a set was left (F8.5).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    /// The set.
    pub source: Source,
    /// The number of the level.
    pub level: u16,
    /// The rules that it was played by.
    pub ruleset: Ruleset,
}

/// Where a set comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Source {
    /// It is built in, under this name.
    BuiltIn(String),
    /// It is in the file at this path.
    File(String),
}

impl Stored for Bookmarks {
    type Key = ();

    const FORMAT: Format = FORMAT;

    fn path((): ()) -> PathBuf {
        "player.bookmarks".into()
    }

    fn key(&self) {}

    fn to_bytes(&self) -> Vec<u8> {
        FORMAT.encode(self)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        FORMAT.decode(bytes)
    }
}

impl Store {
    /// The player's bookmarks, which are empty until they are changed.
    ///
    /// # Errors
    /// If their file is from a newer release, or the system will give neither copy of it.
    pub fn bookmarks(&self) -> Result<Bookmarks, Error> {
        Ok(self.folder.read(())?.unwrap_or_default())
    }

    /// Lets `change` edit the bookmarks as they are now, while no other running copy can.
    ///
    /// # Errors
    /// As [`bookmarks`](Self::bookmarks), or if they cannot be saved.
    pub fn change_bookmarks<T>(
        &self,
        change: impl FnOnce(&mut Bookmarks) -> T,
    ) -> Result<T, Error> {
        self.folder.update((), |file: Option<Bookmarks>| {
            let before = file.unwrap_or_default();
            let mut bookmarks = before.clone();
            let answer = change(&mut bookmarks);
            ((bookmarks != before).then_some(bookmarks), answer)
        })
    }
}
