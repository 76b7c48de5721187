//! `ccsim compare`.

use std::fmt;

use core_sim::Tick;
use serde::Serialize;
use tile_lab::compare::{self, Comparison, Parting};

use crate::{
    Console, Failure, Finding,
    jobs::Jobs,
    pairing::{self, Choice, Pairing, level_number},
    wording::{Place, Printable, Rules, title_width},
};

const AFTER_HELP: &str = "\
Examples:
  ccsim compare CCLP1.dat CCLP1-ms.tws           Which MS routes also win under Lynx?
  ccsim compare CCLP1.dat route.json --level 7

The two clocks differ, so a route is followed move by move. Chip makes each move on its tick or as
soon after as the other rules allow, and waits up to a second for a way that is barred.

Exit status:
  0  Every route also wins under the other ruleset
  1  One does not, or cannot be played, or a file is cut short
  2  The input or the call is unusable";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[command(flatten)]
    files: pairing::Files,
    /// Only the level with this number. It also says which level a route is for
    #[arg(long, value_name = "N", value_parser = level_number)]
    level: Option<u16>,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Serialize)]
struct Report {
    name: Printable,
    ruleset: Rules,
    other_ruleset: Rules,
    wins: usize,
    checked: usize,
    levels: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    number: u16,
    title: Printable,
    wins: bool,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Serialize)]
#[serde(tag = "outcome", rename_all = "lowercase")]
enum Outcome {
    Won {
        time: Tick,
        own_time: Tick,
    },
    Parted {
        #[serde(rename = "move")]
        number: usize,
        moves: usize,
        cell: Place,
        tick: Tick,
        own_tick: Tick,
        mishap: &'static str,
        cause: Option<&'static str>,
        cause_cell: Option<Place>,
        message: String,
    },
    Unplayable {
        message: Printable,
    },
}

impl Args {
    pub(crate) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        let pairing = Pairing::open(&self.files.set, &self.files.solutions, self.level, console)?;
        let choice = Choice { pedantic: false, level: self.level };
        let matched = pairing.matched(choice, console)?;
        let (entries, ruleset) = (&pairing.set.entries, matched.ruleset);
        let chosen: Vec<_> =
            matched.positions().filter(|&place| choice.includes(entries[place].number)).collect();
        if let Some(number) = self.level.filter(|_| chosen.is_empty()) {
            return Err(pairing.unsolved(number));
        }

        let levels = self.jobs.map(&chosen, |&place| {
            let entry = &entries[place];
            let outcome = match (&entry.level, matched.solution(place)) {
                (Ok(level), Some(Ok(solution))) => compare::route(level, ruleset, &solution).into(),
                (Ok(_), Some(Err(error))) => Outcome::unplayable(error.cause()),
                (Ok(_), None) => Outcome::unplayable("its record holds no moves"),
                (Err(error), _) => Outcome::unplayable(error.cause()),
            };
            let wins = matches!(outcome, Outcome::Won { .. });
            Row { number: entry.number, title: Printable::of(&entry.title), wins, outcome }
        });
        let (wins, checked) = (levels.iter().filter(|row| row.wins).count(), levels.len());
        console.report(&Report {
            name: Printable::of(&pairing.set.name),
            ruleset: ruleset.into(),
            other_ruleset: compare::other(ruleset).into(),
            wins,
            checked,
            levels,
        })?;
        Ok(Finding::of(wins == checked && !console.saw_truncation()))
    }
}

impl Outcome {
    fn unplayable(why: impl fmt::Display) -> Self {
        Self::Unplayable { message: Printable::of(why) }
    }

    fn parted(parting: &Parting) -> Self {
        Self::Parted {
            number: parting.number,
            moves: parting.moves,
            cell: parting.cell.into(),
            tick: parting.tick,
            own_tick: parting.own_tick,
            mishap: parting.mishap.code(),
            cause: parting.cause.map(|cause| cause.code()),
            cause_cell: parting.cause.and_then(|cause| cause.cell()).map(Place::from),
            message: parting.to_string(),
        }
    }
}

impl From<Comparison> for Outcome {
    fn from(comparison: Comparison) -> Self {
        match comparison {
            Comparison::Wins { own_time, solution } => Self::Won { time: solution.time, own_time },
            Comparison::Parts { parting, .. } => Self::parted(&parting),
            Comparison::Refused(why) => {
                Self::unplayable(format_args!("the Lynx rules refuse it: {why}"))
            }
            _ => Self::unplayable("the solution does not win under its own rules"),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, ruleset, other_ruleset, wins, checked, levels } = self;
        let width = title_width(levels.iter().map(|row| &row.title));
        writeln!(f, "{name}: {ruleset} routes under the {other_ruleset} rules")?;
        for Row { number, title, outcome, .. } in levels {
            write!(f, "{number:>5}  {title:<width$}  ")?;
            match outcome {
                Outcome::Won { time, own_time } => {
                    writeln!(f, "wins in {time} ticks ({own_time} under {ruleset})")
                }
                Outcome::Parted { message, .. } => writeln!(f, "fails on {message}"),
                Outcome::Unplayable { message } => writeln!(f, "not compared: {message}"),
            }?;
        }
        writeln!(f, "{wins} of {checked} still win")
    }
}
