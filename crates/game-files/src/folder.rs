//! Finding the files that go with another: a DAC's level file, and a level file's CCX.

use std::{
    fs,
    path::{Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;

use crate::{Cause, Error, read, source::Source};

/// Where files are looked for.
pub(crate) trait Folders {
    /// The file called `name`, in any letter case, in the folder of `neighbour`, or else in the
    /// folder called `sibling` that is next to that one.
    fn find(&self, neighbour: &Path, sibling: Option<&str>, name: &str) -> Option<PathBuf>;

    /// Reads what [`find`](Self::find) found.
    fn read(&mut self, path: &Path) -> Result<Source<'static>, Error>;
}

/// The file system.
pub(crate) struct Disk;

impl Folders for Disk {
    fn find(&self, neighbour: &Path, sibling: Option<&str>, name: &str) -> Option<PathBuf> {
        let mut folder = neighbour.parent()?.to_owned();
        if let Some(sibling) = sibling {
            folder = entry(&folder.join(".."), sibling, Path::is_dir)?;
        }
        entry(&folder, name, Path::is_file)
    }

    fn read(&mut self, path: &Path) -> Result<Source<'static>, Error> {
        Source::new(path, read(path)?)
    }
}

/// The exact name wins over others that differ in letter case.
fn entry(folder: &Path, name: &str, is_wanted: fn(&Path) -> bool) -> Option<PathBuf> {
    Some(folder.join(name)).filter(|exact| is_wanted(exact)).or_else(|| {
        let wanted = folded(name);
        let listing = fs::read_dir(Path::new(".").join(folder)).ok()?;
        let names = listing.flatten().map(|entry| entry.file_name());
        let names = names.filter(|name| folded(&name.to_string_lossy()) == wanted);
        names.map(|name| folder.join(name)).filter(|path| is_wanted(path)).min()
    })
}

/// No files at all, for bytes that came from no folder.
pub(crate) struct Nowhere;

impl Folders for Nowhere {
    fn find(&self, _: &Path, _: Option<&str>, _: &str) -> Option<PathBuf> {
        None
    }

    fn read(&mut self, path: &Path) -> Result<Source<'static>, Error> {
        Err(Error::new(path, Cause::NotFound))
    }
}

/// A name in the form in which names are compared. Macs store accents apart from their letters.
pub(crate) fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}
