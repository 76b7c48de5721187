//! Replacing a file without costing the user what was in it.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process,
};

use crate::{Console, Failure};

/// Calls `write`. If that changes a file at `path`, the old one is kept with `.bak` after its name.
pub(crate) fn keeping_old<T>(
    path: &Path,
    console: &mut Console,
    write: impl FnOnce() -> Result<T, game_files::Error>,
) -> Result<T, Failure> {
    if !path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
        return Ok(write()?);
    }
    // The copy comes first, and displaces an earlier backup only once it proves to be needed.
    let (backup, copy) =
        (suffixed(path, ".bak"), suffixed(path, &format!(".{}.bak", process::id())));
    let written = match fs::copy(path, &copy) {
        Ok(_) => write().map_err(Failure::from),
        Err(error) => Err(Failure::unusable(path, format!("it cannot be backed up: {error}"))),
    };
    if written.is_err() || are_alike(path, &copy).unwrap_or(false) {
        // If this fails, a spare copy does no harm.
        let _ = fs::remove_file(&copy);
    } else {
        let kept = if fs::rename(&copy, &backup).is_ok() { backup } else { copy };
        console.warn(format_args!("the old {} is kept as {}", path.display(), kept.display()));
    }
    written
}

fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn are_alike(a: &Path, b: &Path) -> io::Result<bool> {
    Ok(a.metadata()?.len() == b.metadata()?.len() && fs::read(a)? == fs::read(b)?)
}
