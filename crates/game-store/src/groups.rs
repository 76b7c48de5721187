//! The folder where players put Chickens groups. The store lists it and adds to it.

use std::{
    fs,
    io::{self, ErrorKind},
    path::PathBuf,
};

use chickens_sim::Group;

use crate::{Error, Store};

impl Store {
    /// The folder where players put Chickens groups. It need not exist.
    pub fn groups_folder(&self) -> PathBuf {
        self.path().join("groups")
    }

    /// The files in the [groups folder](Self::groups_folder), by name whatever the letter case.
    /// Hidden files, backups and subfolders are left out. What is in a file is not looked at.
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
            .filter(|path| path.is_file() && path.extension().is_none_or(|ending| ending != "bak"))
            .collect();
        files.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
        Ok(files)
    }

    /// Saves a group as a new file in the [groups folder](Self::groups_folder), and gives its path.
    /// The file is named for the group's title, with a number if that name is taken. To save it
    /// again, give the path to [`game_files::save_group`].
    ///
    /// # Errors
    /// If the group is too large for a group file, or cannot be saved.
    pub fn add_group(&self, group: &Group) -> Result<PathBuf, Error> {
        let (folder, name) = (self.groups_folder(), game_files::group_file_name(&group.title));
        let mut path = folder.join(&name);
        let saved = self.folder.alone(|| {
            fs::create_dir_all(&folder)?;
            let mut number = 1;
            while path.symlink_metadata().is_ok() || path.with_added_extension("bak").exists() {
                number += 1;
                path = folder.join(name.replace('.', &format!("-{number}.")));
            }
            game_files::write(&path, &group.to_bytes().map_err(io::Error::other)?)
                .map_err(|error| io::Error::other(error.cause().to_string()))
        });
        match saved {
            Ok(()) => Ok(path),
            Err(cause) => Err(Error::Save { path, cause }),
        }
    }
}
