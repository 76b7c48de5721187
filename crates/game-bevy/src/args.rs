use std::{io, path::PathBuf};

use bevy::prelude::Resource;
use clap::{CommandFactory, Parser, ValueEnum};
use tile_core::Ruleset;

/// Play Chickens, and Chip's Challenge level sets under the MS or Lynx rules.
#[derive(Parser, Resource, Debug)]
#[command(name = "chicken-and-chips", version)]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub(crate) struct Args {
    /// A level set (.dat, .ccl, .dac, .zip or text) or a Chickens group to open at once
    pub(crate) file: Option<PathBuf>,

    /// The number of the level to begin with [default: where you left off]
    #[arg(long, value_name = "N")]
    pub(crate) level: Option<u16>,

    /// The rules of the tile game [default: those that the set names or last had]
    #[arg(long, ignore_case = true)]
    ruleset: Option<Rules>,

    /// Play the Lynx rules in pedantic mode; implies them unless --ruleset is given
    #[arg(long)]
    pub(crate) pedantic: bool,

    /// Start in the Chickens construction set, with FILE open if one is given
    #[arg(long)]
    pub(crate) edit: bool,

    /// Start in the route lab of the tile game
    #[arg(long, conflicts_with_all = ["edit", "split"])]
    pub(crate) lab: bool,

    /// Start with the tile game's MS and Lynx rules side by side
    #[arg(long, conflicts_with = "edit")]
    pub(crate) split: bool,

    /// Where to keep wins and settings [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,

    /// Print a line whenever what is on screen changes, for scripts that drive the window
    #[arg(long)]
    pub(crate) narrate: bool,

    /// Print the manual page, in roff, instead of playing
    #[arg(long, exclusive = true)]
    pub(crate) manual: bool,
}

#[derive(ValueEnum, Clone, Copy, Debug)]
enum Rules {
    Ms,
    Lynx,
}

impl Args {
    pub(crate) fn print_manual() -> io::Result<()> {
        clap_mangen::Man::new(Self::command()).section("6").render(&mut io::stdout())
    }

    /// The ruleset that was asked for, if one was.
    pub(crate) fn ruleset(&self) -> Option<Ruleset> {
        match self.ruleset {
            Some(Rules::Ms) => Some(Ruleset::Ms),
            Some(Rules::Lynx) => Some(Ruleset::Lynx),
            None => self.pedantic.then_some(Ruleset::Lynx),
        }
    }
}
