//! The folder where players put Chickens groups. The store only lists it.

use std::{
    fs,
    io::{self, ErrorKind},
    path::PathBuf,
};

use crate::{Error, Store};

impl Store {
    /// The folder where players put Chickens groups. It need not exist.
    pub fn groups_folder(&self) -> PathBuf {
        self.path().join("groups")
    }

    /// The files in the [groups folder](Self::groups_folder), by name whatever the letter case.
    /// Hidden files and subfolders are left out. What is in a file is not looked at.
    ///
    /// # Errors
    /// If the folder is there and cannot be listed.
    pub fn group_files(&self) -> Result<Vec<PathBuf>, Error> {
        let path = self.groups_folder();
        let entries = match fs::read_dir(&path).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
            Ok(entries) => entries,
            Err(cause) if cause.kind() == ErrorKind::NotFound => Vec::new(),
            Err(cause) => return Err(Error::Read { path, cause }),
        };
        let mut files: Vec<_> = entries
            .iter()
            .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
            .map(fs::DirEntry::path)
            .filter(|path| path.is_file())
            .collect();
        files.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
        Ok(files)
    }
}
