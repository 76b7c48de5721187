//! A file's bytes, read within the limits.

use std::{
    borrow::Cow,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use crate::{Cause, Error, Kind, limits};

/// The bytes of a file, and the path to name in messages.
#[derive(Clone, Debug)]
pub(crate) struct Source<'a> {
    pub(crate) path: PathBuf,
    pub(crate) bytes: Cow<'a, [u8]>,
    pub(crate) kind: Kind,
}

impl<'a> Source<'a> {
    pub(crate) fn new(path: &Path, bytes: impl Into<Cow<'a, [u8]>>) -> Result<Self, Error> {
        let bytes = bytes.into();
        if bytes.len() as u64 > limits::FILE_BYTES {
            return Err(Error::new(path, Cause::TooLarge));
        }
        Ok(Self { path: path.into(), kind: Kind::of(&bytes), bytes })
    }

    pub(crate) fn error(&self, cause: impl Into<Cause>) -> Error {
        Error::new(&self.path, cause)
    }

    pub(crate) fn is_not(&self, expected: &'static str) -> Error {
        self.error(Cause::WrongKind { found: self.kind, expected })
    }
}

/// The name of a file, without its folder.
pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Reads a file or a pipe, up to [`limits::FILE_BYTES`].
///
/// # Errors
/// If it is missing, unreadable or too large, or is a folder or a device.
pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>, Error> {
    let path = path.as_ref();
    read_within_limit(path).map_err(|cause| Error::new(path, cause))
}

fn read_within_limit(path: &Path) -> Result<Vec<u8>, Cause> {
    let metadata = fs::metadata(path)?;
    let file = match metadata.file_type() {
        _ if metadata.len() > limits::FILE_BYTES && metadata.is_file() => {
            return Err(Cause::TooLarge);
        }
        kind if kind.is_file() => File::open(path)?,
        kind if kind.is_dir() => {
            return Err(Cause::WrongKind { found: Kind::Folder, expected: "a file" });
        }
        kind => open_pipe(path, kind)?,
    };
    let mut bytes = Vec::with_capacity(usize::try_from(metadata.len()).unwrap_or_default());
    file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limits::FILE_BYTES { Err(Cause::TooLarge) } else { Ok(bytes) }
}

/// Opening a named pipe waits for a writer, who may never come.
#[cfg(unix)]
fn open_pipe(path: &Path, kind: fs::FileType) -> Result<File, Cause> {
    use std::{os::unix::fs::FileTypeExt, sync::mpsc, thread, time::Duration};

    const PATIENCE: Duration = Duration::from_secs(2);
    if !kind.is_fifo() {
        return Err(Cause::WrongKind { found: Kind::Device, expected: "a file" });
    }
    let (sender, receiver) = mpsc::channel();
    let path = path.to_owned();
    thread::Builder::new().spawn(move || sender.send(File::open(path)))?;
    let no_writer = |_| Cause::Unreadable("it is a pipe that nothing writes to".into());
    Ok(receiver.recv_timeout(PATIENCE).map_err(no_writer)??)
}

#[cfg(not(unix))]
fn open_pipe(_: &Path, _: fs::FileType) -> Result<File, Cause> {
    Err(Cause::WrongKind { found: Kind::Device, expected: "a file" })
}
