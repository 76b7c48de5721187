//! `ccsim chickens`.

mod check;
mod verify;

use std::collections::BTreeMap;

use game_files::Chickens;

use crate::{Console, Failure, Finding, wording::Printable};

/// The help for a GROUP argument.
const GROUP: &str = "A Chickens group, or a single level, as text";

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// List all that keeps levels from being played
    Check(check::Args),
    /// Play replays back, and say which win
    Verify(verify::Args),
}

impl Command {
    pub(crate) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        match self {
            Self::Check(args) => args.run(console),
            Self::Verify(args) => args.run(console),
        }
    }
}

/// Why levels cannot be read, by their numbers. The group has an empty level in the place of each.
pub(crate) fn unreadable(file: &Chickens) -> BTreeMap<usize, Printable> {
    let errors = file.warnings.iter().map(game_files::Warning::details);
    let explained = errors.filter_map(|error| {
        let place = error.place().map(|place| format!("{place}: ")).unwrap_or_default();
        Some((error.level()?.into(), Printable::of(format!("{place}{}", error.cause()))))
    });
    explained.collect()
}
