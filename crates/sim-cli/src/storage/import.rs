//! `ccsim import`.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use game_files::{Kind, Set};
use game_store::{Fate, Import, Play, Standing, Store};
use serde::Serialize;
use tile_core::Ruleset;

use super::{DataDir, whole_levels};
use crate::{
    Console, Failure, Finding,
    pairing::{self, Choice, Pairing},
    wording::{Printable, Rules},
};

const AFTER_HELP: &str = "\
Examples:
  ccsim import CCLP1.dat CCLP1-ms.tws
  ccsim import CCLP1.dat route.json --level 7
  ccsim import ~/.tworld

What is imported is only read. Without a SET, solutions are kept, and are tried on each set that
you later open or export.

Exit status:
  0  Every solution that was tried wins
  1  One does not, or a file is cut short or cannot be read
  2  The input or the call is unusable, or saving failed";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP, allow_missing_positional = true)]
pub(crate) struct Args {
    #[arg(help = pairing::SET)]
    set: Option<PathBuf>,
    /// A .tws file, a Tile World save folder, a SuperCC route or a move string
    solutions: PathBuf,
    /// The level that a route is for
    #[arg(long, value_name = "N", value_parser = pairing::level_number, requires = "set")]
    level: Option<u16>,
    /// Play a Lynx route in pedantic mode. A TWS file is tried both ways
    #[arg(long)]
    pedantic: bool,
    #[command(flatten)]
    data_dir: DataDir,
}

#[derive(Serialize)]
struct Report {
    data_dir: Printable,
    files: Vec<FileReport>,
    unread: Vec<Printable>,
}

/// The solutions of one file, by their levels' numbers.
#[derive(Serialize)]
struct FileReport {
    file: Printable,
    ruleset: Rules,
    saved: Vec<u16>,
    no_better: Vec<u16>,
    waiting: Vec<u16>,
    invalid: Vec<Invalid>,
    damage: Option<Printable>,
}

#[derive(Serialize)]
struct Invalid {
    number: u16,
    message: Printable,
}

impl Args {
    pub(crate) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        let report = self.data_dir.with_store(console, |store, console| {
            let (files, unread) = if self.solutions.is_dir() {
                self.import_folder(store, console)?
            } else {
                (vec![self.import_file(store, console)?], Vec::new())
            };
            Ok(Report { data_dir: Printable::path(store.path()), files, unread })
        })?;
        console.report(&report)?;
        let is_sound = |file: &FileReport| file.invalid.is_empty() && file.damage.is_none();
        let all_sound = report.files.iter().all(is_sound) && report.unread.is_empty();
        Ok(Finding::of(all_sound && !console.saw_truncation()))
    }

    fn import_folder(
        &self,
        store: &Store,
        console: &mut Console,
    ) -> Result<(Vec<FileReport>, Vec<Printable>), Failure> {
        self.refuse_level()?;
        let set = self.set.as_ref().map(game_files::open_set).transpose()?;
        if let Some(set) = &set {
            console.warn_of(&set.warnings);
        }
        let folder = store.import_save_folder(&self.solutions, set.iter().map(whole_levels))?;
        if folder.files.is_empty() && folder.unread.is_empty() {
            return Err(Failure::unusable(&self.solutions, "this folder holds no TWS file"));
        }
        let files = folder.files.into_iter().map(FileReport::from).collect();
        Ok((files, folder.unread.iter().map(Printable::of).collect()))
    }

    fn import_file(&self, store: &Store, console: &mut Console) -> Result<FileReport, Failure> {
        let Some(set) = &self.set else {
            if game_files::open_solutions(&self.solutions)?.kind != Kind::Tws {
                let cause = "a route does not say which set it is for: name the set before it";
                return Err(Failure::unusable(&self.solutions, cause));
            }
            return Ok(store.import_tws(&self.solutions, [])?.into());
        };
        let pairing = Pairing::open(set, &self.solutions, self.level, console)?;
        let choice = Choice { pedantic: self.pedantic, level: self.level };
        let matched = pairing.matched(choice, console)?;
        if pairing.solutions.kind == Kind::Tws {
            self.refuse_level()?;
            return Ok(store.import_tws(&self.solutions, whole_levels(&pairing.set))?.into());
        }
        let mut report = FileReport::new(&self.solutions, matched.ruleset);
        for position in matched.positions() {
            let Some(mut solution) = matched.solution(position).transpose()? else { continue };
            solution.start.pedantic = choice.is_pedantic_under(matched.ruleset);
            let (Set { entries, .. }, ruleset) = (&pairing.set, matched.ruleset);
            let level = entries[position].level.as_ref().map_err(Clone::clone)?;
            let fate = match store.record_tile_win(level, ruleset, &solution, Play::Clean) {
                Ok(Standing::NoBetter) => Fate::NoBetter,
                Ok(_) => Fate::Saved,
                Err(game_store::Error::NotAWin { cause }) => Fate::Fails(cause),
                Err(error) => return Err(error.into()),
            };
            report.add(level.number, fate);
        }
        Ok(report)
    }

    fn refuse_level(&self) -> Result<(), Failure> {
        let cause = "--level is for a route: TWS files are imported whole";
        self.level.map_or(Ok(()), |_| Err(Failure::unusable(&self.solutions, cause)))
    }
}

impl FileReport {
    fn new(file: &Path, ruleset: Ruleset) -> Self {
        Self {
            file: Printable::path(file),
            ruleset: ruleset.into(),
            saved: Vec::new(),
            no_better: Vec::new(),
            waiting: Vec::new(),
            invalid: Vec::new(),
            damage: None,
        }
    }

    fn add(&mut self, number: u16, fate: Fate) {
        match fate {
            Fate::Saved => self.saved.push(number),
            Fate::NoBetter => self.no_better.push(number),
            Fate::Fails(why) => self.invalid.push(Invalid { number, message: Printable::of(why) }),
            _ => self.waiting.push(number),
        }
    }
}

impl From<Import> for FileReport {
    fn from(import: Import) -> Self {
        let mut report = Self::new(&import.path, import.ruleset);
        report.damage = import.damage.map(Printable::of);
        for (number, fate) in import.solutions {
            report.add(number, fate);
        }
        report
    }
}

impl fmt::Display for FileReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}): {} saved", self.file, self.ruleset, self.saved.len())?;
        let others = [
            (self.no_better.len(), "no better than yours"),
            (self.waiting.len(), "kept for a set that is yet to be opened"),
            (self.invalid.len(), "invalid"),
        ];
        for (count, fate) in others.into_iter().filter(|&(count, _)| count > 0) {
            write!(f, ", {count} {fate}")?;
        }
        writeln!(f)?;
        for Invalid { number, message } in &self.invalid {
            writeln!(f, "  level {number}: {message}")?;
        }
        self.damage.iter().try_for_each(|damage| writeln!(f, "  {damage}"))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.files.iter().try_for_each(|file| file.fmt(f))?;
        self.unread.iter().try_for_each(|why| writeln!(f, "Not imported: {why}"))?;
        writeln!(f, "Saves are in {}", self.data_dir)
    }
}
