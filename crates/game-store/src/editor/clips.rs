//! The clip library, a file to a clip.

use std::path::{Path, PathBuf};

use chickens_sim::{Draft, Group};
use core_sim::{DecodeError, Digest, Format};

use super::packed;
use crate::{Error, LARGEST_FILE, Store, folder::Stored};

const FORMAT: Format = Format::new("Chickens clip", *b"CLIP", 1).with_limit(LARGEST_FILE);
const SUBFOLDER: &str = "clips";
const EXTENSION: &str = ".clip";

pub(crate) struct ClipFile {
    packed: Vec<u8>,
    clip: Draft,
}

impl Stored for ClipFile {
    /// The digest of the contents, so that no clip replaces another.
    type Key = u64;

    const FORMAT: Format = FORMAT;

    fn path(key: u64) -> PathBuf {
        Path::new(SUBFOLDER).join(format!("{key:016x}{EXTENSION}"))
    }

    fn key(&self) -> u64 {
        Digest::of_bytes(&self.packed).get()
    }

    fn to_bytes(&self) -> Vec<u8> {
        FORMAT.encode(&self.packed)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        let packed: Vec<u8> = FORMAT.decode(bytes)?;
        let [clip] = Group::from_bytes(&packed)?.levels.try_into().map_err(|_| {
            DecodeError::Invalid { format: FORMAT.name(), cause: "it is not one region".into() }
        })?;
        Ok(Self { packed, clip })
    }
}

impl Store {
    /// The clip library, by name whatever the letter case. A clip is a small draft: its title is
    /// its name, and its grid is the region.
    ///
    /// # Errors
    /// If the library cannot be listed. A clip that cannot be read is only a
    /// [notice](Self::take_notices).
    pub fn clips(&self) -> Result<Vec<Draft>, Error> {
        let mut clips: Vec<_> = self.clip_files()?.into_iter().map(|file| file.clip).collect();
        clips.sort_by_cached_key(|clip| clip.title.to_lowercase());
        Ok(clips)
    }

    /// Adds a clip to the library, unless an equal one is there. Clips may share a name. To rename
    /// one, add it under the new name and then remove the old.
    ///
    /// # Errors
    /// If it cannot be saved.
    pub fn add_clip(&self, clip: &Draft) -> Result<(), Error> {
        let packed = packed(&clip.clone().into(), self.path().join(SUBFOLDER))?;
        let file = ClipFile { packed, clip: clip.clone() };
        self.folder.update(file.key(), |old: Option<ClipFile>| (old.is_none().then_some(file), ()))
    }

    /// Deletes the clip that equals this one, if there is one.
    ///
    /// # Errors
    /// If the library cannot be listed, or the clip's file cannot be deleted.
    pub fn remove_clip(&self, clip: &Draft) -> Result<(), Error> {
        // Another release may have packed it differently, so its key cannot be worked out.
        let mut equal = self.clip_files()?.into_iter().filter(|file| file.clip == *clip);
        equal.try_for_each(|file| self.folder.remove::<ClipFile>(file.key()))
    }

    fn clip_files(&self) -> Result<Vec<ClipFile>, Error> {
        let names = self.folder.list(SUBFOLDER)?;
        let key = |name: &String| u64::from_str_radix(name.strip_suffix(EXTENSION)?, 16).ok();
        let mut files = Vec::new();
        for key in names.iter().filter_map(key) {
            files.extend(self.or_skip(self.folder.read(key))?.flatten());
        }
        Ok(files)
    }
}
