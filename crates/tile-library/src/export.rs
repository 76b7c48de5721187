//! A pack's wins as files that Tile World takes.

use std::{fs, path::PathBuf};

use game_files::Kind;
use game_store::{Error, Export, Store};

use crate::Pack;

/// What was written to the data folder's `exports`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exported {
    /// The solution file.
    pub path: PathBuf,
    /// The levels as a DAT file, if they are in a form that Tile World does not read.
    pub levels: Option<PathBuf>,
    /// What is in the solution file, and what is not.
    pub contents: Export,
}

impl Pack {
    /// Writes the best wins under the present rules, in place of the last such export. `None` if
    /// there are none. A TWS does not record pedantic mode, so `pedantic` is the mode that it is for.
    ///
    /// # Errors
    /// If a file cannot be written.
    pub fn export(&self, store: &Store, pedantic: bool) -> Result<Option<Exported>, Error> {
        let contents = store.export_tws(self.levels(), self.ruleset(), pedantic);
        if contents.file.records().is_empty() && contents.left_out.is_empty() {
            return Ok(None);
        }
        let folder = store.path().join("exports");
        fs::create_dir_all(&folder).map_err(|cause| Error::Save { path: folder.clone(), cause })?;
        let write = |ending, bytes: Vec<u8>| {
            let path = folder.join(format!("{}-{}.{ending}", self.name(), self.ruleset()));
            game_files::write(&path, &bytes).map(|()| path)
        };
        let levels = (self.set().kind != Kind::Dat)
            .then(|| write("dat", self.set().to_dat()?))
            .transpose()?;
        Ok(Some(Exported { path: write("tws", contents.file.to_bytes())?, levels, contents }))
    }
}
