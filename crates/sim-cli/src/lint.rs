//! `ccsim lint`.

use std::{fmt, path::PathBuf};

use game_files::Entry;
use serde::Serialize;
use tile_lab::lint::{self, Severity};

use crate::{
    Console, Failure, Finding,
    pairing::{self, level_number},
    wording::{Place, Printable, counted},
};

const AFTER_HELP: &str = "\
Examples:
  ccsim lint CCLP1.dat
  ccsim lint mine.txt --level 7 --pedantic

An error is a level that the MS or the ordinary Lynx rules refuse. All else is a warning.

Exit status:
  0  There is no error, though there may be warnings
  1  There is an error, or the file is cut short
  2  The input or the call is unusable";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(help = pairing::SET)]
    set: PathBuf,
    /// Also warn of what pedantic Lynx refuses or plays differently
    #[arg(long)]
    pedantic: bool,
    /// Only the level with this number
    #[arg(long, value_name = "N", value_parser = level_number)]
    level: Option<u16>,
}

#[derive(Serialize)]
struct Report {
    #[serde(skip)]
    file: Printable,
    checked: usize,
    error_count: usize,
    warning_count: usize,
    findings: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    level: u16,
    title: Printable,
    cell: Option<Place>,
    severity: &'static str,
    pedantic: bool,
    code: &'static str,
    message: Printable,
}

const ERROR: &str = "error";

impl Args {
    pub(crate) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        let set = game_files::open_set(&self.set)?;
        console.warn_of(&set.warnings);
        let entries = match self.level {
            Some(number) => &set.entries[set.position(number)?..][..1],
            None => &set.entries,
        };
        let findings: Vec<_> = entries.iter().flat_map(|entry| self.rows(entry)).collect();
        let error_count = findings.iter().filter(|row| row.severity == ERROR).count();
        console.report(&Report {
            file: Printable::path(&self.set),
            checked: entries.len(),
            error_count,
            warning_count: findings.len() - error_count,
            findings,
        })?;
        Ok(Finding::of(error_count == 0 && !console.saw_truncation()))
    }

    fn rows(&self, entry: &Entry) -> Vec<Row> {
        let row = |cell, severity, code, message| Row {
            level: entry.number,
            title: Printable::of(&entry.title),
            cell,
            severity: if severity == Severity::Error { ERROR } else { "warning" },
            pedantic: severity == Severity::Pedantic,
            code,
            message,
        };
        match &entry.level {
            Ok(level) => (lint::level(level, self.pedantic).into_iter())
                .map(|lint::Finding { cell, fault, .. }| {
                    row(cell.map(Place::from), fault.severity(), fault.code(), Printable::of(fault))
                })
                .collect(),
            Err(error) => vec![row(None, Severity::Error, "damaged", Printable::of(error.cause()))],
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Row { level, title, cell, severity, message, .. } in &self.findings {
            let place = cell.map(|cell| format!("at {cell}: ")).unwrap_or_default();
            writeln!(f, "{}: level {level} ({title}): {place}{severity}: {message}", self.file)?;
        }
        let (errors, warnings) =
            (counted(self.error_count, "error"), counted(self.warning_count, "warning"));
        writeln!(f, "{errors} and {warnings} in {}", counted(self.checked, "level"))
    }
}
