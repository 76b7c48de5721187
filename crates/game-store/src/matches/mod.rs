//! Matches of Chickens between several players, a file to a match.

mod file;
mod record;

use std::{fs, io, path::PathBuf};

pub(crate) use file::MatchFile;
pub use record::{Ending, Interruption, Match, MatchId, MatchSummary, Occupant, Seat};

use crate::{Error, Store, folder::Stored};

impl Store {
    /// Saves a match, whether or not it is over.
    ///
    /// It replaces what was saved of the same match, unless that goes on for longer. So a match
    /// can be saved as it goes, and is kept once.
    ///
    /// # Errors
    /// If it cannot be saved, or is of a debug run that could not be played again.
    pub fn save_match(&self, played: &Match) -> Result<MatchId, Error> {
        let (id, length) = (played.summary().id, played.summary().length);
        let file = MatchFile::of(played).map_err(|cause| Error::Save {
            path: self.match_path(id),
            cause: io::Error::other(cause),
        })?;
        self.folder.update(id, |old: Option<MatchFile>| {
            (old.is_none_or(|old| old.summary.length <= length).then_some(file), id)
        })
    }

    /// The saved matches, the newest first. No level is unpacked for it.
    ///
    /// # Errors
    /// If their folder cannot be listed. A match that cannot be read is only a
    /// [notice](Self::take_notices).
    pub fn matches(&self) -> Result<Vec<MatchSummary>, Error> {
        let mut summaries = Vec::new();
        for id in self.folder.list(file::SUBFOLDER)?.iter().filter_map(|name| file::id_of(name)) {
            let file = self.or_skip(self.folder.read::<MatchFile>(id))?.flatten();
            summaries.extend(file.map(|file| file.summary));
        }
        summaries.sort_unstable_by_key(|summary| std::cmp::Reverse(summary.id));
        Ok(summaries)
    }

    /// A saved match, unless it is gone.
    ///
    /// # Errors
    /// If it is from a newer release, or cannot be read.
    pub fn load_match(&self, id: MatchId) -> Result<Option<Match>, Error> {
        let file = self.folder.read::<MatchFile>(id)?;
        file.map(|file| file.unpack(self.match_path(id))).transpose()
    }

    /// Deletes a match, if it is there.
    ///
    /// # Errors
    /// If its file cannot be deleted.
    pub fn delete_match(&self, id: MatchId) -> Result<(), Error> {
        self.folder.remove::<MatchFile>(id)
    }

    /// Writes a match [as a level's text](Match::to_text) in the data folder's `exports`, and gives
    /// its path. Each match has a name of its own there.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn export_match(&self, played: &Match) -> Result<PathBuf, Error> {
        let MatchSummary { id, title, .. } = played.summary();
        let name = game_files::group_file_name(title).replace(".coop", &format!("-{id}.txt"));
        let folder = self.path().join("exports");
        let path = folder.join(name);
        let written = fs::create_dir_all(&folder).and_then(|()| {
            game_files::write(&path, played.to_text().as_bytes())
                .map_err(|error| io::Error::other(error.cause().to_string()))
        });
        match written {
            Ok(()) => Ok(path),
            Err(cause) => Err(Error::Save { path, cause }),
        }
    }

    fn match_path(&self, id: MatchId) -> PathBuf {
        self.path().join(MatchFile::path(id))
    }
}
