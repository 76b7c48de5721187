//! Unsaved work, in a numbered slot for each running editor.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use chickens_sim::Group;
use core_sim::{DecodeError, Format};

use super::{absolute, packed, path_from_bytes, path_to_bytes};
use crate::{Error, LARGEST_FILE, Store, folder::Stored};

const FORMAT: Format =
    Format::new("autosave of the construction set", *b"EAUT", 1).with_limit(LARGEST_FILE);
const SUBFOLDER: &str = "autosaves";
const EXTENSION: &str = ".autosave";

/// What an editor needs to carry on where it stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Autosave {
    /// The group, with its unsaved changes.
    pub group: Group,
    /// The file that it came from, unless it has never been saved. It comes back absolute.
    pub source: Option<PathBuf>,
    /// The index of the level being edited. It comes back as one that the group has, or 0.
    pub level: usize,
}

impl Autosave {
    /// An autosave with these fields.
    pub const fn new(group: Group, source: Option<PathBuf>, level: usize) -> Self {
        Self { group, source, level }
    }
}

/// One editor's sole right to one autosave file, from [`Store::claim_autosave`].
///
/// Keep it while the editor is open. Once it is dropped, or the program is killed, whatever it
/// last saved and did not discard goes to the next editor that starts.
#[derive(Debug)]
pub struct AutosaveSlot {
    number: u32,
    lock: File,
}

impl AutosaveSlot {
    /// `None` if a running editor has it. Lock files are never deleted, so all lock the same one.
    fn claim(store: &Store, number: u32) -> Result<Option<Self>, Error> {
        let folder = store.path().join(SUBFOLDER);
        let path = folder.join(format!("{number}.lock"));
        let claim = || -> io::Result<_> {
            fs::create_dir_all(&folder)?;
            let lock = File::options().create(true).truncate(false).write(true).open(&path)?;
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => Ok(None),
                Err(TryLockError::Error(cause)) if cause.kind() != ErrorKind::Unsupported => {
                    Err(cause)
                }
                // Where the file system has no locks, a shared slot beats none.
                _ => Ok(Some(Self { number, lock })),
            }
        };
        claim().map_err(|cause| Error::Save { path: path.clone(), cause })
    }
}

impl Drop for AutosaveSlot {
    fn drop(&mut self) {
        // Closing the file would leave it locked while a child process that is starting has it.
        let _ = self.lock.unlock();
    }
}

pub(crate) struct AutosaveFile {
    number: u32,
    packed: Vec<u8>,
    autosave: Autosave,
}

fn encode(number: u32, packed: &[u8], source: Option<&Path>, level: usize) -> Vec<u8> {
    FORMAT.encode(&(number, packed, source.map(path_to_bytes), level as u64))
}

impl Stored for AutosaveFile {
    type Key = u32;

    const FORMAT: Format = FORMAT;

    fn path(number: u32) -> PathBuf {
        Path::new(SUBFOLDER).join(format!("{number}{EXTENSION}"))
    }

    fn key(&self) -> u32 {
        self.number
    }

    fn to_bytes(&self) -> Vec<u8> {
        encode(self.number, &self.packed, self.autosave.source.as_deref(), self.autosave.level)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        let (number, packed, source, level): (_, Vec<u8>, Option<Vec<u8>>, u64) =
            FORMAT.decode(bytes)?;
        let group = Group::from_bytes(&packed)?;
        let level = usize::try_from(level).ok().filter(|&level| level < group.levels.len());
        let source = source.as_deref().map(path_from_bytes);
        Ok(Self { number, packed, autosave: Autosave::new(group, source, level.unwrap_or(0)) })
    }
}

impl Store {
    /// Gives an editor that is starting a slot of its own. If an editor that no longer runs has
    /// left unsaved work, this is its slot, and comes with the work.
    ///
    /// That work stays in the slot until the next [`autosave`](Self::autosave) replaces it or it
    /// is [discarded](Self::discard_autosave), so restore it or ask first. If several editors left
    /// work, each claim brings back one's.
    ///
    /// ```
    /// use game_store::{Autosave, Store};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// let store = Store::open(Some(folder.path()))?;
    /// let (slot, left_over) = store.claim_autosave()?;
    /// assert_eq!(left_over, None);
    ///
    /// let work = Autosave::new(chickens_sim::Draft::default().into(), None, 0);
    /// store.autosave(&slot, &work)?;
    /// drop(slot); // As a kill would.
    ///
    /// let (slot, left_over) = store.claim_autosave()?;
    /// assert_eq!(left_over, Some(work));
    /// store.discard_autosave(&slot)?; // The work has been saved, or is not wanted.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the data folder cannot be listed or written. An autosave that cannot be read is only a
    /// [notice](Self::take_notices), and is never written over.
    pub fn claim_autosave(&self) -> Result<(AutosaveSlot, Option<Autosave>), Error> {
        let names = self.folder.list(SUBFOLDER)?;
        let used = names.iter().filter_map(|name| name.strip_suffix(EXTENSION)?.parse().ok());
        let used = used.map(|number| (number, true));
        for (number, needs_work) in used.chain((1..=u32::MAX).map(|number| (number, false))) {
            let Some(slot) = AutosaveSlot::claim(self, number)? else { continue };
            match self.or_skip(self.folder.read::<AutosaveFile>(number))? {
                Some(Some(file)) => return Ok((slot, Some(file.autosave))),
                Some(None) if !needs_work => return Ok((slot, None)),
                _ => {}
            }
        }
        let cause = io::Error::other("every slot is taken");
        Err(Error::Save { path: self.path().join(SUBFOLDER), cause })
    }

    /// Replaces what the slot holds. It writes out the whole group and waits for the disk, so call
    /// it when the editing pauses, and for a large group on another thread.
    ///
    /// # Errors
    /// If the group is too large for a group file, or cannot be saved. The slot is then unchanged.
    pub fn autosave(&self, slot: &AutosaveSlot, work: &Autosave) -> Result<(), Error> {
        let packed = packed(&work.group, self.path().join(AutosaveFile::path(slot.number)))?;
        let source = work.source.as_deref().map(absolute);
        let bytes = encode(slot.number, &packed, source.as_deref(), work.level);
        self.folder.replace::<AutosaveFile>(slot.number, &bytes)
    }

    /// Empties the slot, once its work has been saved or given up. The slot can be used again.
    ///
    /// # Errors
    /// If its file cannot be deleted.
    pub fn discard_autosave(&self, slot: &AutosaveSlot) -> Result<(), Error> {
        self.folder.remove::<AutosaveFile>(slot.number)
    }
}
