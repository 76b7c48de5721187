//! The blocks and files that an author keeps coming back to.

use std::path::{Path, PathBuf};

use chickens_sim::Block;
use core_sim::{DecodeError, Format};

use super::{absolute, path_from_bytes, path_to_bytes};
use crate::{Error, Store, folder::Stored};

const FORMAT: Format = Format::new("file of construction set preferences", *b"EPRF", 1);

/// What the construction set remembers from run to run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EditorPreferences {
    /// The favourite blocks, in the author's order.
    pub favourites: Vec<Block>,
    /// The blocks last used, the latest first.
    pub recent_blocks: Vec<Block>,
    /// The groups last opened or saved, the latest first. They may no longer be there.
    pub recent_files: Vec<PathBuf>,
}

impl EditorPreferences {
    /// How many recent blocks and files [`use_block`](Self::use_block) and
    /// [`use_file`](Self::use_file) keep.
    pub(crate) const RECENT: usize = 10;

    /// Makes a block the last of the favourites, or takes it off them if it is one.
    pub fn toggle_favourite(&mut self, block: &Block) {
        if self.favourites.contains(block) {
            self.favourites.retain(|favourite| favourite != block);
        } else {
            self.favourites.push(block.clone());
        }
    }

    /// Makes a block the latest.
    pub fn use_block(&mut self, block: &Block) {
        to_front(&mut self.recent_blocks, block.clone());
    }

    /// Makes a file the latest, by its absolute path.
    pub fn use_file(&mut self, path: &Path) {
        to_front(&mut self.recent_files, absolute(path));
    }
}

fn to_front<T: PartialEq>(recent: &mut Vec<T>, latest: T) {
    recent.retain(|earlier| *earlier != latest);
    recent.insert(0, latest);
    recent.truncate(EditorPreferences::RECENT);
}

#[derive(Default)]
pub(crate) struct PreferencesFile(EditorPreferences);

impl Stored for PreferencesFile {
    type Key = ();

    const FORMAT: Format = FORMAT;

    fn path((): ()) -> PathBuf {
        "editor.preferences".into()
    }

    fn key(&self) {}

    fn to_bytes(&self) -> Vec<u8> {
        let EditorPreferences { favourites, recent_blocks, recent_files } = &self.0;
        let files: Vec<_> = recent_files.iter().map(|path| path_to_bytes(path)).collect();
        FORMAT.encode(&(favourites, recent_blocks, files))
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        let (favourites, recent_blocks, files): (_, _, Vec<Vec<u8>>) = FORMAT.decode(bytes)?;
        let recent_files = files.iter().map(|bytes| path_from_bytes(bytes)).collect();
        Ok(Self(EditorPreferences { favourites, recent_blocks, recent_files }))
    }
}

impl Store {
    /// The construction set's preferences, which are empty until they are changed.
    ///
    /// # Errors
    /// If their file is from a newer release, or the system will give neither copy of it.
    pub fn editor_preferences(&self) -> Result<EditorPreferences, Error> {
        Ok(self.folder.read::<PreferencesFile>(())?.unwrap_or_default().0)
    }

    /// Lets `change` edit the preferences as they are now, while no other running copy can, and
    /// gives them as they are saved. A change waits for the disk, so make none during a drag.
    ///
    /// # Errors
    /// As [`editor_preferences`](Self::editor_preferences), or if they cannot be saved.
    pub fn change_editor_preferences(
        &self,
        change: impl FnOnce(&mut EditorPreferences),
    ) -> Result<EditorPreferences, Error> {
        self.folder.update((), |file: Option<PreferencesFile>| {
            let before = file.unwrap_or_default().0;
            let mut after = before.clone();
            change(&mut after);
            ((after != before).then(|| PreferencesFile(after.clone())), after)
        })
    }
}
