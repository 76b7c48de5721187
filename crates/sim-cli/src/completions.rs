//! `ccsim completions`.

use std::fmt;

use clap::CommandFactory;
use clap_complete::Shell;
use serde::Serialize;

use crate::{Cli, Console, Failure, Finding};

const AFTER_HELP: &str = "\
Examples:
  ccsim completions bash > ~/.local/share/bash-completion/completions/ccsim
  ccsim completions fish > ~/.config/fish/completions/ccsim.fish";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The shell to write the script for
    #[arg(ignore_case = true)]
    shell: Shell,
}

#[derive(Serialize)]
struct Report {
    script: String,
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Finding, Failure> {
        // The generator panics if a write fails, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "ccsim", &mut script);
        console.report(&Report { script: String::from_utf8_lossy(&script).into() })?;
        Ok(Finding::AllWell)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.script)
    }
}
