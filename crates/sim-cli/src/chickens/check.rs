//! `ccsim chickens check`.

use std::{collections::BTreeSet, fmt, path::PathBuf};

use chickens_sim::{Group, GroupFault, Pos, Proof};
use serde::Serialize;

use crate::{
    Console, Failure, Finding,
    wording::{Place, Printable, counted, levels},
};

const AFTER_HELP: &str = "\
Example:
  ccsim chickens check farm.txt

A position is column,row, counted from 0 at the top left of the level. A proof is a level's
stored replay, and is stale if it no longer wins. A level plays without one, so a missing or
stale proof is listed but is no fault: `ccsim chickens verify` is the check that fails on it.

Exit status:
  0  Every level can be played
  1  There is a fault
  2  The file cannot be read as levels, or the call is unusable";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(help = super::GROUP)]
    group: PathBuf,
}

#[derive(Serialize)]
struct Report {
    file: Printable,
    levels: usize,
    faults: Vec<Fault>,
    /// The levels that cannot be played.
    unfinished: Vec<usize>,
    /// Of the others, those that have no replay, and those whose replay does not win.
    missing_proofs: Vec<usize>,
    stale_proofs: Vec<usize>,
}

#[derive(Serialize)]
struct Fault {
    level: Option<usize>,
    title: Option<Printable>,
    at: Option<Place>,
    message: Printable,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<Finding, Failure> {
        let file = game_files::open_chickens(&self.group)?;
        let (group, unreadable) = (&file.group, super::unreadable(&file));
        let found = group.faults().into_iter().map(|fault| Fault::of(group, fault));
        let mut faults: Vec<_> = found
            .filter(|fault| fault.level.is_none_or(|n| !unreadable.contains_key(&n)))
            .collect();
        faults.extend(unreadable.iter().map(|(&n, why)| Fault::new(group, Some(n - 1), None, why)));
        faults.sort_by_key(|fault| fault.level);
        let mut report = Report {
            file: Printable::path(&self.group),
            levels: group.levels.len(),
            faults,
            unfinished: Vec::new(),
            missing_proofs: Vec::new(),
            stale_proofs: Vec::new(),
        };
        for (number, draft) in (1..).zip(&group.levels) {
            match group.proof(number - 1) {
                _ if !draft.faults().is_empty() => report.unfinished.push(number),
                Proof::Missing => report.missing_proofs.push(number),
                Proof::Stale => report.stale_proofs.push(number),
                Proof::Fresh | Proof::NotNeeded => {}
            }
        }
        console.report(&report)?;
        Ok(Finding::of(report.faults.is_empty()))
    }
}

impl Fault {
    fn of(group: &Group, fault: GroupFault) -> Self {
        let (index, at, message) = match fault {
            GroupFault::Level { level, fault } => (Some(level), fault.at, fault.kind.to_string()),
            GroupFault::PlayersDiffer { level } => {
                (Some(level), None, "it is not for as many players as level 1".into())
            }
            GroupFault::SamePassword { level, earlier } => {
                (Some(level), None, format!("it has the same password as level {}", earlier + 1))
            }
            other => (None, None, other.to_string()),
        };
        Self::new(group, index, at, message)
    }

    fn new(
        group: &Group,
        index: Option<usize>,
        at: Option<Pos>,
        message: impl fmt::Display,
    ) -> Self {
        Self {
            level: index.map(|index| index + 1),
            title: index.and_then(|index| Printable::unless_empty(&group.levels[index].title)),
            at: at.map(Place::from),
            message: Printable::of(message),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Fault { level, title, at, message } in &self.faults {
            write!(f, "{}", self.file)?;
            level.iter().try_for_each(|level| write!(f, ": level {level}"))?;
            title.iter().try_for_each(|title| write!(f, " ({title})"))?;
            at.iter().try_for_each(|at| write!(f, ": at {at}"))?;
            writeln!(f, ": {message}")?;
        }
        for (heading, numbers) in [
            ("Unfinished", &self.unfinished),
            ("No proof", &self.missing_proofs),
            ("Stale proof", &self.stale_proofs),
        ] {
            let list = levels(numbers.iter().copied());
            list.iter().try_for_each(|list| writeln!(f, "{heading}: {list}"))?;
        }
        let levels = counted(self.levels, "level");
        if self.faults.is_empty() {
            return writeln!(f, "No faults in {levels}");
        }
        let faulty: BTreeSet<_> = self.faults.iter().filter_map(|fault| fault.level).collect();
        writeln!(f, "{} in {} of {levels}", counted(self.faults.len(), "fault"), faulty.len())
    }
}
