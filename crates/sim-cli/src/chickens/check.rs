//! `ccsim chickens check`.

use std::{collections::BTreeSet, fmt, path::PathBuf};

use chickens_sim::{Group, GroupFault, Pos};
use serde::Serialize;

use crate::{
    Console, Failure, Finding,
    wording::{Place, Printable, counted},
};

const AFTER_HELP: &str = "\
Example:
  ccsim chickens check farm.txt

A position is column,row, counted from 0 at the top left of the level.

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
        let report =
            Report { file: Printable::path(&self.group), levels: group.levels.len(), faults };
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
        let levels = counted(self.levels, "level");
        if self.faults.is_empty() {
            return writeln!(f, "No faults in {levels}");
        }
        let faulty: BTreeSet<_> = self.faults.iter().filter_map(|fault| fault.level).collect();
        writeln!(f, "{} in {} of {levels}", counted(self.faults.len(), "fault"), faulty.len())
    }
}
