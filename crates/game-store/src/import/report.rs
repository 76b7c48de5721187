use std::path::PathBuf;

use tile_core::{Ruleset, tws::Damage};

use crate::Error;

/// What came of importing one solution file. The store keeps the whole file, whatever this says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Import {
    /// The file.
    pub path: PathBuf,
    /// The rules that its solutions are for.
    pub ruleset: Ruleset,
    /// For each of its solutions in order, the number that it gives its level, and its fate.
    pub solutions: Vec<(u16, Fate)>,
    /// What stopped the reading before the end of the file.
    pub damage: Option<Damage>,
}

impl Import {
    /// How many of its solutions met this fate.
    pub fn count(&self, fate: &Fate) -> usize {
        self.solutions.iter().filter(|(_, met)| met == fate).count()
    }
}

/// What became of one imported solution, from worst to best.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Fate {
    /// It was tried on no level, and waits for [`claim_imports`](crate::Store::claim_imports).
    Waiting,
    /// It does not win on the level that it names, for this reason.
    Fails(String),
    /// It wins, but a stored win is as good.
    NoBetter,
    /// It wins, and is now stored with its level.
    Saved,
}

/// What came of importing a Tile World save folder.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct FolderImport {
    /// The solution files that were imported, in the order of their names.
    pub files: Vec<Import>,
    /// Why the others could not be read.
    pub unread: Vec<Error>,
}
