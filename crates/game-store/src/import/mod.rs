//! Bringing in Tile World's solutions (F4, F10.2).

pub(crate) mod kept;
mod report;

use std::{
    collections::BTreeMap,
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use tile_core::{
    Level, Ruleset, Solution,
    tws::{Record, SolutionFile},
};

use kept::Kept;
pub use report::{Fate, FolderImport, Import};

use crate::{
    Error, Notice, Play, Standing, Store, TileWin, folder::Stored, playback::true_time, wins,
};

impl Store {
    /// Keeps a copy of the TWS file at `path`, and saves those of its solutions that win on a
    /// set's `levels` and beat what is stored. They count as clean.
    ///
    /// # Errors
    /// If the file cannot be read as solutions, or saving fails. The call can then be made again.
    pub fn import_tws<'a>(
        &self,
        path: &Path,
        levels: impl IntoIterator<Item = &'a Level>,
    ) -> Result<Import, Error> {
        self.import(path, read_solutions(path)?, &[levels.into_iter().collect()])
    }

    /// Imports every solution file in a Tile World save folder, which is only read, for whichever
    /// of `sets` its solutions win on. The rest wait for [`claim_imports`](Self::claim_imports).
    ///
    /// # Errors
    /// If the folder cannot be listed or holds the store, or saving fails. The call can then be
    /// made again. A file that cannot be read costs that file only.
    pub fn import_save_folder<'a>(
        &self,
        folder: &Path,
        sets: impl IntoIterator<Item = impl IntoIterator<Item = &'a Level>>,
    ) -> Result<FolderImport, Error> {
        let unread = |cause| Error::Read { path: folder.into(), cause };
        if is_within(self.path(), &folder.canonicalize().map_err(unread)?) {
            return Err(Error::Overlap { path: folder.into() });
        }
        let sets: Vec<Vec<&Level>> = sets.into_iter().map(Vec::from_iter).collect();
        let mut report = FolderImport::default();
        for path in list(folder).map_err(unread)? {
            match read_solutions(&path) {
                Ok(kept) => report.files.push(self.import(&path, kept, &sets)?),
                Err(error) if is_named_as_solutions(&path) => report.unread.push(error),
                Err(_) => {}
            }
        }
        Ok(report)
    }

    /// As [`import_save_folder`](Self::import_save_folder), for a folder or for one TWS file.
    ///
    /// # Errors
    /// As for that, or if the one file cannot be read as solutions.
    pub fn import_for_sets<'a>(
        &self,
        path: &Path,
        sets: impl IntoIterator<Item = impl IntoIterator<Item = &'a Level>>,
    ) -> Result<FolderImport, Error> {
        if path.is_dir() {
            return self.import_save_folder(path, sets);
        }
        let sets: Vec<Vec<&Level>> = sets.into_iter().map(Vec::from_iter).collect();
        let files = vec![self.import(path, read_solutions(path)?, &sets)?];
        Ok(FolderImport { files, unread: Vec::new() })
    }

    /// Tries all that was ever imported on a set's `levels`, under both rulesets, and tells how
    /// many solutions are newly saved. Call it on opening a set.
    ///
    /// # Errors
    /// If the imports cannot be listed, or saving fails. The call can then be made again.
    pub fn claim_imports<'a>(
        &self,
        levels: impl IntoIterator<Item = &'a Level>,
    ) -> Result<usize, Error> {
        let sets = [Vec::from_iter(levels)];
        let mut saved = 0;
        for key in self.folder.list(kept::SUBFOLDER)?.iter().filter_map(|n| Kept::key_named(n)) {
            if let Some(kept) = self.or_skip(self.folder.read::<Kept>(key))?.flatten() {
                let fates = self.try_file(&kept.solutions, &sets)?;
                saved += fates.iter().filter(|(_, fate)| *fate == Fate::Saved).count();
            }
        }
        Ok(saved)
    }

    fn import(&self, path: &Path, kept: Kept, sets: &[Vec<&Level>]) -> Result<Import, Error> {
        let file = kept.solutions.clone();
        self.folder.update(kept.key(), |old: Option<Kept>| (old.is_none().then_some(kept), ()))?;
        let solutions = self.try_file(&file, sets)?;
        Ok(Import { path: path.into(), ruleset: file.ruleset(), solutions, damage: file.damage() })
    }

    /// Each solution's level number, and the best fate that it meets in any of `sets`.
    fn try_file(
        &self,
        file: &SolutionFile,
        sets: &[Vec<&Level>],
    ) -> Result<Vec<(u16, Fate)>, Error> {
        let mut fates = BTreeMap::new();
        for levels in sets {
            let matches = file.matches(levels.iter().map(|level| (level.number, level.password)));
            for (level, record) in levels.iter().zip(matches.by_level) {
                let Some(record) = record else { continue };
                let fate = match record.solution() {
                    Some(Ok(solution)) => self
                        .or_skip(self.try_solution(level, file.ruleset(), solution))?
                        .unwrap_or(Fate::Waiting),
                    Some(Err(fault)) => Fate::Fails(fault.to_string()),
                    None => continue,
                };
                let best = fates.entry(record.offset()).or_insert(Fate::Waiting);
                *best = fate.max(best.clone());
            }
        }
        let report = |record: &Record| {
            let (number, _) = record.level().filter(|_| record.has_solution())?;
            Some((number, fates.remove(&record.offset()).unwrap_or(Fate::Waiting)))
        };
        Ok(file.records().iter().filter_map(report).collect())
    }

    fn try_solution(
        &self,
        level: &Level,
        ruleset: Ruleset,
        mut solution: Solution,
    ) -> Result<Fate, Error> {
        let mut stored = self.tile_wins(level, ruleset)?;
        // This spares the playing back, and an assisted win does not come back from a TWS clean.
        if stored.iter().any(|win| is_same_route(&win.solution, &solution)) {
            return Ok(Fate::NoBetter);
        }
        // A TWS does not say whether a solution is pedantic, so playing it must tell.
        let time = true_time(level, ruleset, &solution).or_else(|cause| {
            if ruleset == Ruleset::Ms {
                return Err(cause);
            }
            solution.start.pedantic = true;
            true_time(level, ruleset, &solution).or(Err(cause))
        });
        solution.time = match time {
            Ok(time) => time,
            Err(cause) => return Ok(Fate::Fails(cause)),
        };
        let win = TileWin { solution, play: Play::Clean };
        // Looking first means that opening a set takes no lock when there is nothing new.
        let is_saved = wins::offer(&mut stored, win.clone()) != Standing::NoBetter
            && self.offer_tile_win(level, ruleset, win)? != Standing::NoBetter;
        Ok(if is_saved { Fate::Saved } else { Fate::NoBetter })
    }

    /// Turns trouble with one stored file into a notice, so that it does not hold up the rest.
    pub(crate) fn or_skip<T>(&self, result: Result<T, Error>) -> Result<Option<T>, Error> {
        match result {
            Err(ref error @ (Error::Newer { ref path, .. } | Error::Read { ref path, .. })) => {
                self.folder.tell(Notice::Skipped { path: path.clone(), cause: error.to_string() });
                Ok(None)
            }
            other => other.map(Some),
        }
    }
}

/// Whether they are one game, as far as a TWS can tell.
fn is_same_route(stored: &Solution, imported: &Solution) -> bool {
    const SEED_BITS: u64 = (1 << 31) - 1;
    let start = |s: &Solution| (s.time, s.start.seed.get() & SEED_BITS, s.start.stepping.is_odd());
    start(stored) == start(imported) && imported.moves.starts_with(&stored.moves)
}

fn read_solutions(path: &Path) -> Result<Kept, Error> {
    let bytes = game_files::read(path)?;
    let game_files::Stored::Tws(solutions) = game_files::parse_solutions(path, &bytes)?.stored
    else {
        let cause = io::Error::new(ErrorKind::InvalidData, "it is a single route, not a TWS file");
        return Err(Error::Read { path: path.into(), cause });
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy().into();
    Ok(Kept { name, bytes, solutions })
}

fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Files are recognised by content, so the name only says whether failing to read one is news.
fn is_named_as_solutions(path: &Path) -> bool {
    let is_mac_litter = path.file_name().is_some_and(|n| n.as_encoded_bytes().starts_with(b"._"));
    !is_mac_litter && path.extension().is_some_and(|found| found.eq_ignore_ascii_case("tws"))
}

/// Whether `path`, which need not exist yet, is or would be in the canonical `folder`.
fn is_within(path: &Path, folder: &Path) -> bool {
    path.ancestors()
        .find_map(|path| path.canonicalize().ok())
        .is_some_and(|p| p.starts_with(folder))
}
