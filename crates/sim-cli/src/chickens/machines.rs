//! `ccsim chickens machines`.

use std::{fmt, path::PathBuf};

use chickens_sim::Group;
use serde::Serialize;

use crate::{Console, Failure, Finding, wording::Printable};

const AFTER_HELP: &str = "\
Example:
  ccsim chickens machines -o machines.coop
  ccsim chickens probe machines.coop --level 3 --numbers

If GROUP exists, the old file is kept as GROUP.bak.

Exit status:
  0  The group is written
  2  The call is unusable";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The file to write: a group file if it ends in .coop, and otherwise text
    #[arg(long, short, value_name = "GROUP")]
    output: PathBuf,
}

#[derive(Serialize)]
struct Report {
    file: Printable,
    levels: Vec<Printable>,
}

impl Args {
    pub(super) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        let machines = builtin_levels::chickens::machines();
        let mut group = Group::default();
        group.levels = machines.levels.iter().map(|it| it.level.draft().clone()).collect();
        group.title = machines.title;
        super::synth::write_group(&self.output, &group, console)?;
        let levels = group.levels.iter().map(|level| Printable::of(&level.title)).collect();
        console.report(&Report { file: Printable::path(&self.output), levels })?;
        Ok(Finding::AllWell)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Wrote {}", self.file)?;
        (1..).zip(&self.levels).try_for_each(|(number, title)| writeln!(f, "{number:5}  {title}"))
    }
}
