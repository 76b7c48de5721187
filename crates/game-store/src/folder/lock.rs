use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::Path,
    thread,
    time::{Duration, Instant},
};

use crate::error::Shown;

/// A copy that has been suspended with the lock must not hang this one for good.
const PATIENCE: Duration = Duration::from_secs(10);
const POLL: Duration = Duration::from_millis(1);

/// The sole right to change the data folder, among threads and processes alike.
///
/// The system releases it when its holder dies, so it is never stale.
#[derive(Debug)]
pub(super) struct Lock {
    _file: File,
}

impl Lock {
    /// Waits for the lock of the folder `root`, which is made if need be.
    pub(super) fn take(root: &Path) -> io::Result<Self> {
        fs::create_dir_all(root)?;
        let path = root.join("lock");
        Self::take_within(&path, PATIENCE).map_err(|cause| {
            io::Error::new(cause.kind(), format!("cannot lock {}: {cause}", Shown(&path)))
        })
    }

    fn take_within(path: &Path, patience: Duration) -> io::Result<Self> {
        let file = File::options().create(true).truncate(false).write(true).open(path)?;
        let deadline = Instant::now() + patience;
        loop {
            match file.try_lock() {
                Ok(()) => break,
                // Where the file system has no locks, saving without one beats not saving.
                Err(TryLockError::Error(cause)) if cause.kind() == ErrorKind::Unsupported => break,
                Err(TryLockError::Error(cause)) => return Err(cause),
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => thread::sleep(POLL),
                Err(TryLockError::WouldBlock) => {
                    let cause = "another running copy does not let go of it";
                    return Err(io::Error::new(ErrorKind::TimedOut, cause));
                }
            }
        }
        Ok(Self { _file: file })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_that_is_held_is_given_up_on() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("lock");
        let held = Lock::take(folder.path()).unwrap();
        assert_eq!(Lock::take_within(&path, POLL).unwrap_err().kind(), ErrorKind::TimedOut);
        drop(held);
        Lock::take_within(&path, Duration::ZERO).unwrap();
    }
}
