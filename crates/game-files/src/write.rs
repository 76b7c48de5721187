use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

use crate::{Cause, Error};

/// Writes a file whole or not at all: whatever goes wrong, what was there before is intact.
///
/// # Errors
/// If it cannot be written, is read-only, or is a folder or a device.
pub fn write(path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), Error> {
    let path = path.as_ref();
    replace(path, bytes).map_err(|error| unwritable(path, &error))
}

pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Error {
    let why = match error.kind() {
        io::ErrorKind::NotFound => "its folder does not exist".into(),
        _ => error.to_string(),
    };
    Error::new(path, Cause::NotWritten(why))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The new file is renamed into place, which would replace a link or a device itself.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    match fs::metadata(&target) {
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is a folder or a device")),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        _ => {}
    }
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    file.commit()
}
