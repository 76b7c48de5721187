use std::{
    io::{self, ErrorKind},
    path::{self, Path},
};

use directories::ProjectDirs;

use crate::{Error, Notice, folder::Folder};

/// A data folder, and the one door to all that is kept in it.
///
/// It caches nothing, so it sees at once what other running copies save, and threads may
/// share it.
#[derive(Debug)]
pub struct Store {
    pub(crate) folder: Folder,
}

impl Store {
    /// Opens the store in `data_dir`, or else in the platform's data folder. Nothing is made on
    /// the disk until there is something to save.
    ///
    /// # Errors
    /// If there is no such place, or it is a file.
    pub fn open(data_dir: Option<&Path>) -> Result<Self, Error> {
        let root = match data_dir {
            Some(path) => {
                path::absolute(path).map_err(|cause| Error::Read { path: path.into(), cause })?
            }
            None => ProjectDirs::from("", "", "chicken-and-chips")
                .ok_or(Error::NoDataFolder)?
                .data_dir()
                .into(),
        };
        if root.metadata().is_ok_and(|found| !found.is_dir()) {
            let cause = io::Error::new(ErrorKind::NotADirectory, "it is not a folder");
            return Err(Error::Read { path: root, cause });
        }
        Ok(Self { folder: Folder::new(root) })
    }

    /// The data folder.
    pub fn path(&self) -> &Path {
        self.folder.root()
    }

    /// What the player should be told of since this was last asked, such as a damaged file.
    pub fn take_notices(&self) -> Vec<Notice> {
        self.folder.take_notices()
    }
}
