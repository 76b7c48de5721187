use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use core_sim::DecodeError;

/// Why the store could not do what it was asked. The message is complete and fit for a player.
///
/// Nothing that was stored is harmed, and the same call can be made again.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The platform has no data folder for this user.
    #[error("there is no home folder to keep saves in: name a folder with --data-dir")]
    NoDataFolder,
    /// A file or folder cannot be read.
    #[error("cannot read {}: {cause}", Shown(path))]
    Read {
        /// The file or folder.
        path: PathBuf,
        /// Why not.
        cause: io::Error,
    },
    /// A file cannot be written.
    #[error("cannot save {}: {cause}", Shown(path))]
    Save {
        /// The file.
        path: PathBuf,
        /// Why not.
        cause: io::Error,
    },
    /// A file cannot be deleted.
    #[error("cannot delete {}: {cause}", Shown(path))]
    Remove {
        /// The file.
        path: PathBuf,
        /// Why not.
        cause: io::Error,
    },
    /// A later release wrote a file, which is left alone.
    #[error("{} is from a newer release, and is left as it is: {cause}", Shown(path))]
    Newer {
        /// The file.
        path: PathBuf,
        /// Its format and version.
        cause: DecodeError,
    },
    /// A file to import cannot be read as solutions.
    #[error(transparent)]
    Import(#[from] game_files::Error),
    /// What was offered as a win does not win when it is played back.
    #[error("this is not a win: {cause}")]
    NotAWin {
        /// What happens instead.
        cause: String,
    },
    /// The data folder is within a folder that is to be imported, and so must not change.
    #[error(
        "cannot import {} without writing to it, since the data folder is in it: \
         name another with --data-dir",
        Shown(path)
    )]
    Overlap {
        /// The folder to import.
        path: PathBuf,
    },
}

/// Trouble that the store got past, but that the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// A file could not be read, and was given another name.
    SetAside {
        /// Where it was.
        path: PathBuf,
        /// Where it now is.
        moved_to: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// A file was missing or could not be read, and its backup was used.
    BackupUsed {
        /// The file.
        path: PathBuf,
    },
    /// Neither a file nor its backup could be read, so the store goes on without what they held.
    NoGoodCopy {
        /// The file.
        path: PathBuf,
    },
    /// A file that is missing, damaged or out of date could not be put right.
    NotMended {
        /// The file.
        path: PathBuf,
        /// Why not.
        cause: String,
    },
    /// The store went on without a stored file that it could not use.
    Skipped {
        /// The file.
        path: PathBuf,
        /// The whole message of the [`Error`].
        cause: String,
    },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SetAside { path, moved_to, cause } => {
                let name = Shown(Path::new(moved_to.file_name().unwrap_or_default()));
                write!(f, "cannot read {}, which is set aside as {name}: {cause}", Shown(path))
            }
            Self::BackupUsed { path } => write!(f, "the backup of {} was used", Shown(path)),
            Self::NoGoodCopy { path } => {
                write!(f, "neither {} nor its backup can be read", Shown(path))
            }
            Self::NotMended { path, cause } => write!(f, "cannot mend {}: {cause}", Shown(path)),
            Self::Skipped { cause, .. } => f.write_str(cause),
        }
    }
}

/// A path that is safe to print.
pub(crate) struct Shown<'a>(pub(crate) &'a Path);

impl fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&game_files::printable(&self.0.to_string_lossy()))
    }
}
