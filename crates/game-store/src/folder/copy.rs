//! One of the two copies of a stored file.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use core_sim::DecodeError;

use super::{Lock, Stored};
use crate::{Error, LARGEST_FILE};

/// What is found where a copy should be.
pub(super) enum Found<T> {
    Good(T),
    Missing,
    /// Its bytes are wrong.
    Damaged(String),
    /// The system will not give its bytes, which may be no fault of the file's.
    Unreadable(io::Error),
}

impl<T: Stored> Found<T> {
    /// Fails only for a file from a newer release.
    pub(super) fn at(path: &Path, key: T::Key) -> Result<Self, Error> {
        let bytes = match read(path) {
            Ok(bytes) => bytes,
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Self::Missing),
            Err(cause) if cause.kind() == ErrorKind::InvalidInput => {
                return Ok(Self::Damaged(cause.to_string()));
            }
            Err(cause) => return Ok(Self::Unreadable(cause)),
        };
        match T::from_bytes(&bytes) {
            Ok(value) if value.key() == key => Ok(Self::Good(value)),
            Ok(_) => Ok(Self::Damaged("what it holds belongs under another name".into())),
            Err(cause @ DecodeError::Newer { .. }) => {
                Err(Error::Newer { path: path.into(), cause })
            }
            Err(_) if bytes.is_empty() => Ok(Self::Damaged("it is empty".into())),
            Err(cause) => Ok(Self::Damaged(cause.to_string())),
        }
    }

    /// What is wrong with it, if it is there and cannot be read.
    pub(super) fn fault(&self) -> Option<String> {
        match self {
            Self::Good(_) | Self::Missing => None,
            Self::Damaged(cause) => Some(cause.clone()),
            Self::Unreadable(cause) => Some(cause.to_string()),
        }
    }
}

/// The bytes of an ordinary file, stopping one past [`LARGEST_FILE`].
fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::new(ErrorKind::InvalidInput, "it is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Gets `bytes` safely onto the disk beside `path`, which they replace when committed.
pub(super) fn stage(path: &Path, bytes: &[u8], _: &Lock) -> io::Result<AtomicWriteFile> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(file)
}

/// Gives a file the first name of the form `NAME.damaged-N` that is free.
pub(super) fn set_aside(path: &Path, _: &Lock) -> io::Result<PathBuf> {
    let free = (1..=u32::MAX)
        .map(|number| path.with_added_extension(format!("damaged-{number}")))
        .find(|name| name.symlink_metadata().is_err())
        .ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}

/// Removes what killed writers had [`stage`]d in `folder` for files with this extension.
pub(super) fn sweep(folder: &Path, extension: &OsStr, _: &Lock) {
    const RANDOM_SUFFIX_LEN: usize = 6;
    let infix = format!(".{}.", extension.display());
    let is_staged = |name: &str| {
        name.starts_with('.')
            && name.contains(&infix)
            && name.rsplit('.').next().is_some_and(|suffix| suffix.len() == RANDOM_SUFFIX_LEN)
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_staged) {
            // Litter that stays does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}
