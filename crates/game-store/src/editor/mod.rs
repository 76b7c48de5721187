//! What the construction set keeps.

mod autosave;
mod clips;
mod preferences;

use std::{
    io,
    path::{self, Path, PathBuf},
};

use chickens_sim::Group;

pub(crate) use autosave::AutosaveFile;
pub use autosave::{Autosave, AutosaveSlot};
pub(crate) use clips::ClipFile;
pub use preferences::EditorPreferences;
pub(crate) use preferences::PreferencesFile;

use crate::Error;

/// A group in its own envelope, since group files have versions of their own.
fn packed(group: &Group, path: PathBuf) -> Result<Vec<u8>, Error> {
    group.to_bytes().map_err(|why| Error::Save { path, cause: io::Error::other(why) })
}

/// The next run may start in another folder.
fn absolute(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.into())
}

/// A file's name need not be text, so a path is stored as bytes.
fn path_to_bytes(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

fn path_from_bytes(bytes: &[u8]) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(bytes).into_owned().into();
}
