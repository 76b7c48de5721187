//! The data folder: files that are kept twice, replaced atomically, and mended from each other.
//!
//! A new kind of file implements [`Stored`], and gets all of that.

mod copy;
mod lock;

use std::{
    collections::BTreeSet,
    fs,
    io::{self, ErrorKind},
    mem,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use core_sim::{DecodeError, Format};

use copy::Found;
use lock::Lock;

use crate::{Error, LARGEST_FILE, Notice};

const BACKUP_EXTENSION: &str = "bak";

/// The contents of a kind of file.
pub(crate) trait Stored: Sized {
    /// What tells one such file from another.
    type Key: Copy + Eq;

    const FORMAT: Format;

    /// Where the file is, within the data folder.
    fn path(key: Self::Key) -> PathBuf;
    fn key(&self) -> Self::Key;
    fn to_bytes(&self) -> Vec<u8>;
    fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError>;
}

#[derive(Debug)]
pub(crate) struct Folder {
    root: PathBuf,
    notices: Mutex<Vec<Notice>>,
    /// Listing a subfolder for every save would make a large import quadratic.
    swept: Mutex<BTreeSet<PathBuf>>,
}

/// A file and its backup, as they were found.
struct Pair<T> {
    path: PathBuf,
    main: Found<T>,
    backup: Found<T>,
}

impl Folder {
    pub(crate) const fn new(root: PathBuf) -> Self {
        Self { root, notices: Mutex::new(Vec::new()), swept: Mutex::new(BTreeSet::new()) }
    }

    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    /// Reads a file. Writers only ever rename whole files into place, so the lock is needed only
    /// to mend one.
    pub(crate) fn read<T: Stored>(&self, key: T::Key) -> Result<Option<T>, Error> {
        let path = self.root.join(T::path(key));
        match Found::at(&path, key)? {
            Found::Good(value) => return Ok(Some(value)),
            Found::Missing if !backup_of(&path).exists() => return Ok(None),
            _ => {}
        }
        let lock = Lock::take(&self.root);
        let pair = Pair::<T>::at(path, key)?;
        if let Err(cause) = lock.and_then(|lock| self.mend(&pair, &lock)) {
            let fault = pair.main.fault().unwrap_or_else(|| "it is missing".into());
            let cause = format!("{fault}, and {cause}");
            self.tell(Notice::NotMended { path: pair.path.clone(), cause });
        }
        Ok(self.salvage(pair))
    }

    /// Lets `change` see a file as it is now, while nobody else can write. If it gives new
    /// contents, they are saved.
    pub(crate) fn update<T: Stored, R>(
        &self,
        key: T::Key,
        change: impl FnOnce(Option<T>) -> (Option<T>, R),
    ) -> Result<R, Error> {
        let path = self.root.join(T::path(key));
        let unsaved = |cause| Error::Save { path: path.clone(), cause };
        let lock = Lock::take(&self.root).map_err(unsaved)?;
        let pair = Pair::<T>::at(path.clone(), key)?;
        self.mend(&pair, &lock).map_err(unsaved)?;
        let (changed, result) = change(self.salvage(pair));
        if let Some(value) = changed {
            self.write(&path, &value.to_bytes(), &lock).map_err(unsaved)?;
        }
        Ok(result)
    }

    /// Saves a file without reading what it replaces, for a caller that alone writes to it.
    pub(crate) fn replace<T: Stored>(&self, key: T::Key, bytes: &[u8]) -> Result<(), Error> {
        let path = self.root.join(T::path(key));
        let saved = Lock::take(&self.root).and_then(|lock| self.write(&path, bytes, &lock));
        saved.map_err(|cause| Error::Save { path, cause })
    }

    /// Deletes both copies of a file, if they are there.
    pub(crate) fn remove<T: Stored>(&self, key: T::Key) -> Result<(), Error> {
        let path = self.root.join(T::path(key));
        let remove = |path: &Path| match fs::remove_file(path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed,
        };
        let removed = self.alone(|| remove(&backup_of(&path)).and_then(|()| remove(&path)));
        removed.map_err(|cause| Error::Remove { path, cause })
    }

    /// Does `work` while nobody else can write.
    pub(crate) fn alone<R>(&self, work: impl FnOnce() -> io::Result<R>) -> io::Result<R> {
        let _lock = Lock::take(&self.root)?;
        work()
    }

    /// The files in a subfolder that have either copy, by the name of the first, in order.
    pub(crate) fn list(&self, subfolder: &str) -> Result<Vec<String>, Error> {
        let path = self.root.join(subfolder);
        let entries = match fs::read_dir(&path).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
            Ok(entries) => entries,
            Err(cause) if cause.kind() == ErrorKind::NotFound => Vec::new(),
            Err(cause) => return Err(Error::Read { path, cause }),
        };
        let suffix = format!(".{BACKUP_EXTENSION}");
        let mut names: Vec<String> = entries
            .iter()
            .filter_map(|entry| entry.file_name().into_string().ok())
            .map(|name| name.strip_suffix(&suffix).unwrap_or(&name).to_owned())
            .collect();
        names.sort();
        names.dedup();
        Ok(names)
    }

    pub(crate) fn tell(&self, notice: Notice) {
        let mut notices = held(&self.notices);
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }

    pub(crate) fn take_notices(&self) -> Vec<Notice> {
        mem::take(&mut held(&self.notices))
    }

    /// Sets aside the copies that cannot be read, and makes both good if either is.
    fn mend<T: Stored>(&self, pair: &Pair<T>, lock: &Lock) -> io::Result<()> {
        let backup = backup_of(&pair.path);
        for (path, found) in [(&pair.path, &pair.main), (&backup, &pair.backup)] {
            if let Some(cause) = found.fault() {
                let moved_to = copy::set_aside(path, lock)?;
                self.tell(Notice::SetAside { path: path.clone(), moved_to, cause });
            }
        }
        let (lacking, value) = match (&pair.main, &pair.backup) {
            (Found::Good(main), Found::Good(old)) if main.to_bytes() == old.to_bytes() => {
                return Ok(());
            }
            (Found::Good(value), _) => (&backup, value),
            (_, Found::Good(value)) => (&pair.path, value),
            _ => return Ok(()),
        };
        copy::stage(lacking, &value.to_bytes(), lock)?.commit()
    }

    /// The better copy's contents.
    fn salvage<T>(&self, Pair { path, main, backup }: Pair<T>) -> Option<T> {
        match (main, backup) {
            (Found::Good(value), _) => Some(value),
            (_, Found::Good(value)) => {
                self.tell(Notice::BackupUsed { path });
                Some(value)
            }
            (Found::Missing, Found::Missing) => None,
            _ => {
                self.tell(Notice::NoGoodCopy { path });
                None
            }
        }
    }

    /// Both copies are on the disk before either is replaced, so a full disk changes neither.
    fn write(&self, path: &Path, bytes: &[u8], lock: &Lock) -> io::Result<()> {
        if bytes.len() > LARGEST_FILE {
            let cause = format!("it would be over the limit of {} MiB", LARGEST_FILE >> 20);
            return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
        }
        let subfolder = path.parent().unwrap_or(&self.root);
        fs::create_dir_all(subfolder)?;
        if held(&self.swept).insert(subfolder.into()) {
            copy::sweep(subfolder, path.extension().unwrap_or_default(), lock);
        }
        let backup = backup_of(path);
        let (first, second) = (copy::stage(path, bytes, lock)?, copy::stage(&backup, bytes, lock)?);
        first.commit()?;
        if let Err(cause) = second.commit() {
            self.tell(Notice::NotMended { path: backup, cause: cause.to_string() });
        }
        Ok(())
    }
}

impl<T: Stored> Pair<T> {
    /// Fails if either copy is from a newer release, or if the system withholds the only one that
    /// may be good: that can pass, and is no reason to go on without it.
    fn at(path: PathBuf, key: T::Key) -> Result<Self, Error> {
        let backup_path = backup_of(&path);
        match (Found::at(&path, key)?, Found::at(&backup_path, key)?) {
            (main @ Found::Good(_), backup) | (main, backup @ Found::Good(_)) => {
                Ok(Self { path, main, backup })
            }
            (Found::Unreadable(cause), _) => Err(Error::Read { path, cause }),
            (_, Found::Unreadable(cause)) => Err(Error::Read { path: backup_path, cause }),
            (main, backup) => Ok(Self { path, main, backup }),
        }
    }
}

fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension(BACKUP_EXTENSION)
}

fn held<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
