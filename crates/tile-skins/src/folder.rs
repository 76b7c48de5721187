//! Where the files that an `rc` names are looked for.

use std::{
    borrow::Cow,
    fs,
    path::{Path, PathBuf},
};

use crate::Error;

#[derive(Clone, Copy)]
pub(crate) enum Folder<'a> {
    Disk(&'a Path),
    Memory(&'a [(&'a str, &'a [u8])]),
}

impl<'a> Folder<'a> {
    /// The file called `name`, in any letter case and with either kind of slash.
    pub(crate) fn find(self, name: &str) -> Option<PathBuf> {
        match self {
            Self::Disk(folder) => {
                let mut parts = name.split(['/', '\\']).filter(|part| !part.is_empty());
                let found = parts.try_fold(folder.to_owned(), |path, part| entry(&path, part));
                found.filter(|path| path.is_file())
            }
            Self::Memory(files) => {
                files.iter().find(|(other, _)| is_same(other, name)).map(|file| file.0.into())
            }
        }
    }

    /// Reads what [`find`](Self::find) found.
    pub(crate) fn read(self, path: &Path) -> Result<Cow<'a, [u8]>, Error> {
        Ok(match self {
            Self::Disk(_) => game_files::read(path)?.into(),
            Self::Memory(files) => {
                files.iter().find(|file| path == file.0).map_or(&[][..], |file| file.1).into()
            }
        })
    }
}

/// The exact name wins over others that differ in letter case.
fn entry(folder: &Path, name: &str) -> Option<PathBuf> {
    Some(folder.join(name)).filter(|exact| exact.exists()).or_else(|| {
        let listing = fs::read_dir(Path::new(".").join(folder)).ok()?;
        let names = listing.flatten().map(|entry| entry.file_name());
        Some(folder.join(names.filter(|other| is_same(&other.to_string_lossy(), name)).min()?))
    })
}

fn is_same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}
