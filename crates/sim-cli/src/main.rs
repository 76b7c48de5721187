//! `ccsim`, the headless tool of Chicken & Chips. The manual's page on it is `docs/ccsim.md`.
//!
//! Each command is a module with its `Args` and a `run`. It gathers its facts in one value, which
//! the [`Console`] prints as text or as JSON, so that the two cannot drift apart.

mod animation;
mod backup;
mod bench;
mod chickens;
mod chosen;
mod cli;
mod compare;
mod completions;
mod console;
mod convert;
mod failure;
mod film;
mod info;
mod jobs;
mod lint;
mod manual;
mod pairing;
mod render;
mod search;
mod storage;
mod trace;
mod verify;
mod wording;

use std::process::ExitCode;

use clap::Parser;

use crate::{cli::Cli, console::Console, failure::Failure};

/// What a command found, if it could run at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Finding {
    AllWell,
    Fault,
}

impl Finding {
    const fn of(all_well: bool) -> Self {
        if all_well { Self::AllWell } else { Self::Fault }
    }
}

fn main() -> ExitCode {
    let result = match Cli::try_parse() {
        Ok(cli) => cli.run(),
        Err(usage) if usage.use_stderr() => Err(Failure::Usage(usage)),
        Err(help) => Console::delivered(help.print()).map(|()| Finding::AllWell),
    };
    match result {
        Ok(Finding::AllWell) => ExitCode::SUCCESS,
        Ok(Finding::Fault) => ExitCode::FAILURE,
        Err(failure) => {
            Console::complain(&failure);
            ExitCode::from(2)
        }
    }
}
