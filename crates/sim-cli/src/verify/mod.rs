//! `ccsim verify`.

mod outcome;
mod report;

use std::{collections::BTreeSet, path::PathBuf};

use builtin_levels::tiles::Pack;
use game_files::{Entry, Matched, Place, Solutions, Stored};
use tile_core::{Ruleset, tws::Record};

use self::{
    outcome::Outcome,
    report::{Report, Row, Table, Unsolved},
};
use crate::{
    Console, Failure, Finding,
    jobs::Jobs,
    pairing::{self, Choice, Pairing},
    wording::Printable,
};

const AFTER_HELP: &str = "\
Examples:
  ccsim verify CCLP1.dat CCLP1-ms.tws
  ccsim verify CCLP1.zip CCLP1-lynx.tws --pedantic --quiet
  ccsim verify CCLP1.dat route.json --level 7
  ccsim verify                                   The built-in packs, under both rulesets

The last line is \"N of M valid\".

Exit status:
  0  Every solution wins
  1  One loses, cannot be played or belongs to no level, or a file is cut short
  2  The input or the call is unusable, as when no solution is for this set";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(help = pairing::SET, requires = "solutions")]
    set: Option<PathBuf>,
    #[arg(help = pairing::SOLUTIONS)]
    solutions: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    jobs: Jobs,
    /// Leave the valid solutions out of the table
    #[arg(long, short)]
    quiet: bool,
}

impl Args {
    pub(crate) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        let tables = match self.set.as_ref().zip(self.solutions.as_ref()) {
            Some((set, solutions)) => {
                let pairing = Pairing::open(set, solutions, self.choice.level, console)?;
                vec![self.check_files(&pairing, console)?]
            }
            None => self.check_built_in()?,
        };
        let report = Report::new(tables, console.saw_truncation(), self.quiet);
        console.report(&report)?;
        Ok(Finding::of(report.is_all_well()))
    }

    fn check_files(&self, pairing: &Pairing, console: &mut Console) -> Result<Table, Failure> {
        let Pairing { set, solutions } = pairing;
        let matched = pairing.matched(self.choice, console)?;
        let positions: BTreeSet<_> = matched.positions().collect();
        let ruleset = matched.ruleset;
        let pedantic = self.choice.is_pedantic_under(ruleset);
        let (solved, unsolved): (Vec<(usize, &Entry)>, _) = (set.entries.iter().enumerate())
            .filter(|(_, entry)| self.choice.includes(entry.number))
            .partition(|(position, _)| positions.contains(position));

        let length = |&(position, _): &_| matched.record(position).map_or(0, |it| it.body().len());
        let mut rows = self.jobs.map_longest_first(&solved, length, |&(position, entry)| {
            let outcome = match (&entry.level, matched.solution(position)) {
                (Ok(level), Some(Ok(solution))) => Outcome::of(level, ruleset, pedantic, solution),
                (Ok(_), Some(Err(error))) => Outcome::unplayable(error.cause()),
                (Ok(_), None) => Outcome::unplayable("its record holds no moves"),
                (Err(error), _) => Outcome::unplayable(error.cause()),
            };
            Row::new(entry.number, &entry.title, outcome)
        });
        let strays = strays(solutions, &matched).filter(|&number| self.choice.includes(number));
        rows.extend(strays.map(|number| Row::new(number, "", Outcome::Unmatched)));
        if let Some(number) = self.choice.level.filter(|_| rows.is_empty()) {
            return Err(pairing.unsolved(number));
        }

        let mut table = Table::new(&set.name, ruleset, pedantic, rows);
        // A route is about one level, and says nothing of the others.
        if matches!(solutions.stored, Stored::Tws(_)) {
            let list = |(_, entry): &(_, &Entry)| Unsolved {
                number: entry.number,
                title: Printable::of(&entry.title),
            };
            table.unsolved = unsolved.iter().map(list).collect();
        }
        Ok(table)
    }

    fn check_built_in(&self) -> Result<Vec<Table>, Failure> {
        let packs = builtin_levels::tiles::packs();
        let each_way = |pack| Ruleset::ALL.map(|ruleset| self.check_pack(pack, ruleset));
        let tables: Vec<_> = packs.iter().flat_map(each_way).flatten().collect();
        match self.choice.level {
            Some(number) if tables.is_empty() => Err(Failure::NoBuiltInLevel(number)),
            _ => Ok(tables),
        }
    }

    /// Every built-in level must have a solution, so one that has none is a failure.
    fn check_pack(&self, pack: &Pack, ruleset: Ruleset) -> Option<Table> {
        let pedantic = self.choice.is_pedantic_under(ruleset);
        let levels = pack.levels.iter().enumerate();
        let chosen: Vec<_> =
            levels.filter(|(_, level)| self.choice.includes(level.number)).collect();
        let rows = self.jobs.map(&chosen, |&(index, level)| {
            let outcome = match pack.solution(index, ruleset) {
                Some(solution) => Outcome::of(level, ruleset, pedantic, solution),
                None => Outcome::unplayable("its solution is missing"),
            };
            Row::new(level.number, &level.title, outcome)
        });
        (!rows.is_empty()).then(|| Table::new(pack.name, ruleset, pedantic, rows))
    }
}

/// The level numbers of the solutions that belong to no level. A password alone is not one.
fn strays(solutions: &Solutions, matched: &Matched<'_>) -> impl Iterator<Item = u16> {
    let records = match &solutions.stored {
        Stored::Tws(file) => file.records(),
        _ => &[],
    };
    matched.unmatched.iter().filter_map(|warning| {
        let Place::Byte(offset) = warning.details().place()? else { return None };
        let record = &records[records.binary_search_by_key(&offset, Record::offset).ok()?];
        record.level().filter(|_| record.has_solution()).map(|(number, _)| number)
    })
}
