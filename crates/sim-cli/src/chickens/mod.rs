//! `ccsim chickens`.

mod check;
mod gallery;
mod machines;
mod network;
mod probe;
mod run;
mod synth;
mod verify;

use std::collections::BTreeMap;

use chickens_sim::Proof;
use core_sim::Tick;
use game_files::Chickens;

use crate::{Console, Failure, Finding, wording::Printable};

/// The help for a GROUP argument.
const GROUP: &str = "A Chickens group file, or a group or a single level as text";

/// A level may have no clock, and then only this bounds the time that a stored replay takes.
const LONGEST_REPLAY: Tick = Proof::LONGEST;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// List all that keeps levels from being played, and missing or stale proofs
    Check(check::Args),
    /// Write a static web site that shows levels and offers them for download
    Gallery(gallery::Args),
    /// Host a match over the network, without a window
    Host(network::host::Args),
    /// Join a match over the network, without a window
    Join(network::join::Args),
    /// Write the built-in adder, counter and computer as a group
    Machines(machines::Args),
    /// Set a circuit's inputs, run it, and print its outputs
    Probe(probe::Args),
    /// Play one level without a window, and say how it ends
    Run(run::Args),
    /// Lay a BLIF netlist out as a level
    Synth(synth::Args),
    /// Play the stored replays back, and say which win
    Verify(verify::Args),
}

impl Command {
    pub(crate) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        match self {
            Self::Check(args) => args.run(console),
            Self::Gallery(args) => args.run(console),
            Self::Host(args) => args.run(console),
            Self::Join(args) => args.run(console),
            Self::Machines(args) => args.run(console),
            Self::Probe(args) => args.run(console),
            Self::Run(args) => args.run(console),
            Self::Synth(args) => args.run(console),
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
