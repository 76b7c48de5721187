//! `ccsim convert`.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

use game_files::{Cause, Conversion, Converted, Kind};
use serde::Serialize;

use crate::{
    Console, Failure, Finding, backup, pairing,
    wording::{Printable, Rules, counted, format_name},
};

const AFTER_HELP: &str = "\
Formats, by the ending of OUT:
  A level set       .dat or .ccl; .txt or .tiles for our text form
  Solutions         .tws; .json for a SuperCC route; .txt or .moves for a move string;
                    a folder, which gets a route for each solution
  Chickens levels   .coop for a group file; .txt or .chickens for tidied text

If OUT exists, the old file is kept as OUT.bak. A route joins the solutions in a TWS file.

Examples:
  ccsim convert CCLP1.dat CCLP1.txt
  ccsim convert CCLP1-ms.tws route.json --set CCLP1.dat --level 7
  ccsim convert CCLP1-ms.tws routes/ --set CCLP1.dat
  ccsim convert route.json mine.tws --set CCLP1.dat --level 7

Exit status:
  0  OUT is written. Warnings name all that it leaves out
  1  It is written, but lacks a whole level or solution, or the input is cut short
  2  The input or the call is unusable";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// A level set, solutions or Chickens levels
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file or folder to write
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The set that the solutions are for. A route needs it to go into a TWS file
    #[arg(long)]
    set: Option<PathBuf>,
    /// Only the level with this number. It also says which level a route is for
    #[arg(long, value_name = "N", value_parser = pairing::level_number)]
    level: Option<u16>,
    /// The default rules to give a set, or the rules that a move string is for
    #[arg(long, ignore_case = true)]
    ruleset: Option<Rules>,
    /// Write into a folder that holds routes already, replacing those of the same names
    #[arg(long, short)]
    force: bool,
}

#[derive(Serialize)]
struct Report {
    file: Printable,
    #[serde(serialize_with = "format_name")]
    from: Kind,
    #[serde(serialize_with = "format_name")]
    to: Kind,
    count: usize,
}

impl Args {
    pub(crate) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        if !self.force && holds_routes(&self.output) {
            let cause =
                "this folder holds routes already; --force replaces those of the same names";
            return Err(Failure::unusable(&self.output, cause));
        }
        let mut options = Conversion::default();
        options.level = self.level;
        options.ruleset = self.ruleset.map(Into::into);
        let set = self.set.map(|set| game_files::open_set_for(set, options.ruleset)).transpose()?;
        options.set = set.as_ref();
        console.warn_of(options.set.map_or(&[], |set| &set.warnings));

        let convert = || game_files::convert(&self.input, &self.output, &options);
        let converted = backup::keeping_old(&self.output, console, convert)?;
        console.warn_of(&converted.warnings);
        console.report(&Report {
            file: Printable::path(&self.output),
            from: converted.from,
            to: converted.to,
            count: converted.count,
        })?;
        Ok(Finding::of(!console.saw_truncation() && !leaves_one_out(&converted)))
    }
}

/// Whether a whole level or solution is missing. DAT and TWS files carry even damaged ones over.
fn leaves_one_out(converted: &Converted) -> bool {
    let mut errors = converted.warnings.iter().map(game_files::Warning::details);
    !matches!(converted.to, Kind::Dat | Kind::Tws)
        && errors.any(|error| error.level().is_some() && *error.cause() != Cause::Shifted)
}

/// Whether it is a folder with a file that is named as SuperCC names routes (F5.1).
fn holds_routes(path: &Path) -> bool {
    fs::read_dir(path).into_iter().flatten().flatten().any(|entry| {
        let name = entry.file_name();
        name.to_string_lossy()
            .split_once('_')
            .is_some_and(|(level, _)| level.parse::<u16>().is_ok())
    })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = match self.to {
            Kind::Tws | Kind::Route | Kind::Moves => "solution",
            _ => "level",
        };
        writeln!(f, "Wrote {} to {}", counted(self.count, noun), self.file)
    }
}
