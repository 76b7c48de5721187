//! One level and its solution, for the commands that work on a single route.

use std::path::Path;

use tile_core::{Level, Ruleset, Solution};

use crate::{
    Console, Failure,
    pairing::{Choice, Pairing},
};

/// A level, and a solution that is meant for it.
#[derive(Debug)]
pub(crate) struct Chosen {
    pub(crate) level: Level,
    pub(crate) ruleset: Ruleset,
    pub(crate) solution: Solution,
}

impl Chosen {
    /// The level of `choice`, or else the first that has a solution.
    pub(crate) fn open(
        set: &Path,
        solutions: &Path,
        choice: Choice,
        console: &mut Console,
    ) -> Result<Self, Failure> {
        let pairing = Pairing::open(set, solutions, choice.level, console)?;
        let matched = pairing.matched(choice, console)?;
        let entries = &pairing.set.entries;
        let (entry, solution) = (matched.positions())
            .filter(|&place| choice.includes(entries[place].number))
            .find_map(|place| Some((&entries[place], matched.solution(place)?)))
            .ok_or_else(|| pairing.unsolved(choice.level.unwrap_or(1)))?;
        let (level, ruleset, mut solution) = (entry.level.clone()?, matched.ruleset, solution?);
        solution.start.pedantic = choice.is_pedantic_under(ruleset);
        Ok(Self { level, ruleset, solution })
    }

    /// What to say when the Lynx rules will not play the level of the file `set`.
    pub(crate) fn refused(&self, set: &Path, why: tile_lab::InvalidLevel) -> Failure {
        let number = self.level.number;
        Failure::unusable(set, format!("level {number}: the Lynx rules refuse it: {why}"))
    }
}
