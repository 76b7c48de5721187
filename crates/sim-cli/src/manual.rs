//! `ccsim manual`.

use std::{fmt, fs, path::PathBuf};

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use serde::Serialize;

use crate::{
    Cli, Console, Failure, Finding,
    wording::{Printable, counted},
};

const AFTER_HELP: &str = "\
Example:
  ccsim manual -o ~/.local/share/man/man1";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The folder to write them in
    #[arg(long, short, value_name = "DIR")]
    output: PathBuf,
}

#[derive(Serialize)]
struct Report {
    folder: Printable,
    pages: Vec<String>,
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Finding, Failure> {
        fs::create_dir_all(&self.output).map_err(|why| Failure::unusable(&self.output, why))?;
        let mut ccsim = Cli::command().disable_help_subcommand(true);
        ccsim.build();
        let mut pages = Vec::new();
        self.write(&ccsim, &mut pages)?;
        console.report(&Report { folder: Printable::path(&self.output), pages })?;
        Ok(Finding::AllWell)
    }

    fn write(&self, command: &Command, pages: &mut Vec<String>) -> Result<(), Failure> {
        let page = Man::new(command.clone()).source(concat!("ccsim ", env!("CARGO_PKG_VERSION")));
        let mut text = Vec::new();
        page.render(&mut text).map_err(Failure::Output)?;
        game_files::write(self.output.join(page.get_filename()), &text)?;
        pages.push(page.get_filename());
        command.get_subcommands().try_for_each(|command| self.write(command, pages))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Wrote {} in {}", counted(self.pages.len(), "page"), self.folder)
    }
}
