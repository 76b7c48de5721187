//! Standard output and standard error. Nothing else writes to them, and nothing here panics when
//! one is closed or full.

use std::{
    fmt::Display,
    io::{self, BufWriter, ErrorKind, Write},
};

use game_files::{Warning, printable};
use serde::Serialize;

use crate::{Failure, wording::Printable};

/// Where a command's results and warnings go.
#[derive(Debug)]
pub(crate) struct Console {
    json: bool,
    warnings: Vec<Printable>,
    saw_truncation: bool,
}

#[derive(Serialize)]
struct WithWarnings<'a, R> {
    #[serde(flatten)]
    report: &'a R,
    warnings: &'a [Printable],
}

impl Console {
    pub(crate) const fn new(json: bool) -> Self {
        Self { json, warnings: Vec::new(), saw_truncation: false }
    }

    pub(crate) const fn wants_json(&self) -> bool {
        self.json
    }

    /// Shows a warning at once, and keeps it for the JSON.
    pub(crate) fn warn(&mut self, warning: impl Display) {
        let warning = Printable::of(warning);
        to_stderr(&format!("warning: {warning}\n"));
        self.warnings.push(warning);
    }

    /// Shows a line of progress at once.
    pub(crate) fn note(progress: impl Display) {
        to_stderr(&format!("{}\n", Printable::of(progress)));
    }

    /// Shows what is wrong with a file.
    pub(crate) fn warn_of(&mut self, warnings: &[Warning]) {
        for warning in warnings {
            self.saw_truncation |= warning.is_truncation();
            self.warn(warning);
        }
    }

    pub(crate) fn warnings(&self) -> &[Printable] {
        &self.warnings
    }

    /// Whether a file could not be read to its end, which no check may pass over.
    pub(crate) const fn saw_truncation(&self) -> bool {
        self.saw_truncation
    }

    /// Prints a command's results.
    pub(crate) fn report(&self, report: &(impl Display + Serialize)) -> Result<(), Failure> {
        Self::stream(|out| {
            if !self.json {
                return write!(out, "{report}");
            }
            let report = WithWarnings { report, warnings: &self.warnings };
            serde_json::to_writer_pretty(&mut *out, &report)?;
            writeln!(out)
        })
    }

    /// Prints results that are too long to hold in memory.
    pub(crate) fn stream(
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
        Self::delivered(write(&mut out).and_then(|()| out.flush()))
    }

    /// A reader that has seen enough, as `head` has, changes nothing about what was found.
    pub(crate) fn delivered(written: io::Result<()>) -> Result<(), Failure> {
        match written {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::Output(error)),
            _ => Ok(()),
        }
    }

    pub(crate) fn complain(failure: &Failure) {
        let message = match failure {
            Failure::Usage(usage) => {
                usage.to_string().lines().map(printable).collect::<Vec<_>>().join("\n")
            }
            _ => format!("error: {}", Printable::of(failure)),
        };
        to_stderr(&(message + "\n"));
    }
}

fn to_stderr(text: &str) {
    // If this fails there is nowhere left to say so, and the exit status still tells.
    let _ = io::stderr().write_all(text.as_bytes());
}
