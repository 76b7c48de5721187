//! `ccsim export`.

use std::{fmt, path::PathBuf};

use serde::Serialize;
use tile_core::Ruleset;

use super::{DataDir, whole_levels};
use crate::{
    Console, Failure, Finding, backup, pairing,
    wording::{Printable, Rules, counted, levels},
};

const AFTER_HELP: &str = "\
Examples:
  ccsim export CCLP1.dat -o mine-ms.tws
  ccsim export CCLP1.dat -o mine-lynx.tws --ruleset lynx

Exit status:
  0  Every level that has a win was written
  1  A level's wins were left out, or the set is cut short
  2  The input or the call is unusable, or there is nothing to write";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(help = pairing::SET)]
    set: PathBuf,
    /// The .tws file to write. If it exists, the old file is kept as OUT.bak
    #[arg(long, short, value_name = "OUT")]
    output: PathBuf,
    /// The rules whose solutions to write [default: the set's]
    #[arg(long, ignore_case = true)]
    ruleset: Option<Rules>,
    /// Write Lynx solutions that win in pedantic mode
    #[arg(long)]
    pedantic: bool,
    #[command(flatten)]
    data_dir: DataDir,
}

#[derive(Serialize)]
struct Report {
    file: Printable,
    ruleset: Rules,
    solutions: usize,
    assisted: Vec<u16>,
    left_out: Vec<LeftOut>,
}

#[derive(Serialize)]
struct LeftOut {
    number: u16,
    message: Printable,
}

impl Args {
    pub(crate) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        if !self.output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("tws")) {
            let cause = "solutions are exported to a file that ends in .tws";
            return Err(Failure::unusable(&self.output, cause));
        }
        let asked = self.ruleset.map(Ruleset::from).or(self.pedantic.then_some(Ruleset::Lynx));
        let set = game_files::open_set_for(&self.set, asked)?;
        console.warn_of(&set.warnings);
        let ruleset = asked.unwrap_or(set.ruleset);
        let pedantic = self.pedantic && ruleset == Ruleset::Lynx;
        let export = self.data_dir.with_store(console, |store, console| {
            // A folder that cannot be written to must still give up what it has.
            if let Err(error) = store.claim_imports(whole_levels(&set)) {
                console.warn(error);
            }
            let export = store.export_tws(whole_levels(&set), ruleset, pedantic);
            if !export.file.records().is_empty() {
                return Ok(export);
            }
            for (number, why) in &export.left_out {
                console.warn(format_args!("level {number} is left out: {why}"));
            }
            let folder = store.path().display();
            let cause = format!("{folder} has no {ruleset} solution to write for this set");
            Err(Failure::unusable(&self.set, cause))
        })?;
        let write = || game_files::write(&self.output, &export.file.to_bytes());
        backup::keeping_old(&self.output, console, write)?;

        let left_out = |(number, why)| LeftOut { number, message: Printable::of(why) };
        let report = Report {
            file: Printable::path(&self.output),
            ruleset: ruleset.into(),
            solutions: export.file.records().len(),
            assisted: export.assisted,
            left_out: export.left_out.into_iter().map(left_out).collect(),
        };
        console.report(&report)?;
        Ok(Finding::of(report.left_out.is_empty() && !console.saw_truncation()))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for LeftOut { number, message } in &self.left_out {
            writeln!(f, "Level {number} is left out: {message}")?;
        }
        if let Some(list) = levels(self.assisted.iter().copied()) {
            writeln!(f, "Won with assistance, which a TWS file cannot mark: {list}")?;
        }
        let solutions = counted(self.solutions, &format!("{} solution", self.ruleset));
        writeln!(f, "Wrote {solutions} to {}", self.file)
    }
}
