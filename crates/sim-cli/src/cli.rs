//! The command line as a whole. Each command's own arguments are in its module.

use clap::{Parser, Subcommand};

use crate::{
    Console, Failure, Finding, bench, chickens, compare, completions, convert, info, lint, manual,
    render, search, storage, trace, verify,
};

const AFTER_HELP: &str = "\
Examples:
  ccsim verify CCLP1.dat CCLP1-ms.tws    Check a set's solutions
  ccsim info CCLP1.dat                   List a set's levels
  ccsim convert CCLP1.dat CCLP1.txt      Write a set as text
  ccsim import ~/.tworld                 Bring in your Tile World solutions
  ccsim chickens check farm.txt          Find what is wrong with Chickens levels

Exit status:
  0  All is well
  1  The check found a failure, or a file is cut short
  2  The input or the call is unusable";

/// Checks, describes and converts the levels and solutions of Chicken & Chips, without a window.
#[derive(Debug, Parser)]
#[command(name = "ccsim", version, after_help = AFTER_HELP)]
pub(crate) struct Cli {
    /// Print the results as one JSON object
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play solutions back, and say which win and why the others do not
    Verify(verify::Args),
    /// Print all that changes on each tick of each solution
    Trace(trace::Args),
    /// Play solutions' routes under the other ruleset, and say where and why they break
    Compare(compare::Args),
    /// Find the seeds, steppings and force-floor directions with which a route wins
    Search(search::Args),
    /// Name what in a set is invalid, or plays differently under MS and Lynx
    Lint(lint::Args),
    /// Describe a file of levels or solutions
    Info(info::Args),
    /// Write levels or solutions in another format
    Convert(convert::Args),
    /// Draw a level as a PNG picture, or a replay as an animated GIF
    Render(render::Args),
    /// Add solutions to those that the game keeps
    Import(storage::import::Args),
    /// Write the solutions that the game keeps for a set as a TWS file
    Export(storage::export::Args),
    /// Measure how fast the engines play, on built-in workloads or on your files
    Bench(bench::Args),
    /// Check, play and build the levels of Chickens
    #[command(subcommand)]
    Chickens(chickens::Command),
    /// Print a script with which a shell completes ccsim's arguments
    Completions(completions::Args),
    /// Write a manual page for each command
    Manual(manual::Args),
}

impl Cli {
    pub(crate) fn run(self) -> Result<Finding, Failure> {
        let console = &mut Console::new(self.json);
        match self.command {
            Command::Verify(args) => args.run(console),
            Command::Trace(args) => args.run(console),
            Command::Compare(args) => args.run(console),
            Command::Search(args) => args.run(console),
            Command::Lint(args) => args.run(console),
            Command::Info(args) => args.run(console),
            Command::Convert(args) => args.run(console),
            Command::Render(args) => args.run(console),
            Command::Import(args) => args.run(console),
            Command::Export(args) => args.run(console),
            Command::Bench(args) => args.run(console),
            Command::Chickens(command) => command.run(console),
            Command::Completions(args) => args.run(console),
            Command::Manual(args) => args.run(console),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_arguments_do_not_contradict_each_other() {
        super::Cli::command().debug_assert();
    }
}
