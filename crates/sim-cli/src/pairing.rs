//! A level set and its solutions, as several commands take them.

use std::path::{Path, PathBuf};

use game_files::{Cause, Error, Kind, Matched, Set, Solutions};
use tile_core::Ruleset;

use crate::{Console, Failure};

/// The help for a SET argument.
pub(crate) const SET: &str = "A level set: .dat, .ccl, .dac, .zip or our text form";
/// The help for a SOLUTIONS argument.
pub(crate) const SOLUTIONS: &str =
    "A .tws file, a SuperCC route or a move string. It decides the ruleset";

/// The two arguments that name a [`Pairing`].
#[derive(Debug, clap::Args)]
pub(crate) struct Files {
    #[arg(help = SET)]
    pub(crate) set: PathBuf,
    #[arg(help = SOLUTIONS)]
    pub(crate) solutions: PathBuf,
}

/// What to play, and how.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Choice {
    /// Play Lynx solutions in pedantic mode, which their files cannot record
    #[arg(long)]
    pub(crate) pedantic: bool,
    /// Only the level with this number. It also says which level a route is for
    #[arg(long, value_name = "N", value_parser = level_number)]
    pub(crate) level: Option<u16>,
}

pub(crate) fn level_number(text: &str) -> Result<u16, &'static str> {
    text.parse().map_err(|_| "a level's number is a whole number up to 65535")
}

impl Choice {
    pub(crate) fn includes(self, number: u16) -> bool {
        self.level.is_none_or(|chosen| chosen == number)
    }

    pub(crate) fn is_pedantic_under(self, ruleset: Ruleset) -> bool {
        self.pedantic && ruleset == Ruleset::Lynx
    }
}

/// A set, and solutions that are meant for it.
#[derive(Debug)]
pub(crate) struct Pairing {
    pub(crate) set: Set,
    pub(crate) solutions: Solutions,
}

impl Pairing {
    /// Opens both files and shows their warnings. `level` must be in the set.
    ///
    /// A CCX file has no bearing on play, and is not read.
    pub(crate) fn open(
        set_path: &Path,
        solutions_path: &Path,
        level: Option<u16>,
        console: &mut Console,
    ) -> Result<Self, Failure> {
        // The solutions choose among a zip file's DACs, but faults go in the arguments' order.
        let solutions = game_files::open_solutions(solutions_path);
        let wanted = solutions.as_ref().ok().and_then(Solutions::ruleset);
        let set = game_files::open_set_without_ccx(set_path, wanted);
        let (set, mut solutions) = match (set, solutions) {
            (Err(first), Err(second)) if are_swapped(&first, &second) => {
                return Err(Failure::Swapped(first));
            }
            (set, solutions) => (set?, solutions?),
        };
        console.warn_of(&set.warnings);
        console.warn_of(&solutions.warnings);
        if let Some(number) = level {
            set.position(number)?;
            solutions = solutions.for_level(number);
        }
        Ok(Self { set, solutions })
    }

    /// Finds each solution's level, and warns of those that have none.
    pub(crate) fn matched(
        &self,
        choice: Choice,
        console: &mut Console,
    ) -> Result<Matched<'_>, Failure> {
        let matched = self.solutions.match_to(&self.set)?;
        console.warn_of(&matched.unmatched);
        if choice.pedantic && matched.ruleset == Ruleset::Ms {
            console.warn("--pedantic changes nothing, since these solutions are for the MS rules");
        }
        Ok(matched)
    }

    /// What to say when `--level` names a level that is not solved.
    pub(crate) fn unsolved(&self, number: u16) -> Failure {
        Failure::unusable(&self.solutions.path, format!("it has no solution for level {number}"))
    }
}

fn are_swapped(as_set: &Error, as_solutions: &Error) -> bool {
    let found = |error: &Error| match error.cause() {
        Cause::WrongKind { found, .. } => Some(*found),
        _ => None,
    };
    matches!(found(as_set), Some(Kind::Tws | Kind::Route | Kind::Moves))
        && matches!(found(as_solutions), Some(Kind::Dat | Kind::Dac | Kind::Zip | Kind::TileText))
}
