//! `ccsim search`.

use std::{
    fmt,
    num::NonZero,
    ops::{ControlFlow, RangeInclusive},
};

use core_sim::Tick;
use serde::Serialize;
use tile_core::{Direction, Ruleset, Stepping};
use tile_lab::search::{self, LAST_SEED, Starts, Win};

use crate::{
    Console, Failure, Finding,
    chosen::Chosen,
    jobs::{self, Jobs},
    pairing::{self, Choice},
    wording::{Printable, Rules},
};

const AFTER_HELP: &str = "\
Examples:
  ccsim search CCLP1.dat CCLP1-lynx.tws --level 7
  ccsim search CCLP1.dat route.json --seeds 0-999999 --stepping 0 --limit 1

Without --level it takes the first level that has a solution. Unless it is asked to, it leaves
alone what cannot change the game, such as the seed of a level that has no chance in it.

Exit status:
  0  The route wins from at least one start
  1  It wins from none, or a file is cut short
  2  The input or the call is unusable";

const SEEDS: RangeInclusive<u32> = 0..=999;

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[command(flatten)]
    files: pairing::Files,
    #[command(flatten)]
    choice: Choice,
    /// The seeds to try: one, a range such as 0-99999, or "all" [default: 0-999]
    #[arg(long, value_name = "RANGE", value_parser = seeds)]
    seeds: Option<RangeInclusive<u32>>,
    /// Only these steppings: 0 to 7, even (0) or odd (4)
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = stepping)]
    stepping: Option<Vec<Stepping>>,
    /// Lynx: only these stored directions of the random force floors, as in north,east
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = direction)]
    force_floor: Option<Vec<Direction>>,
    /// Stop after this many wins
    #[arg(long, value_name = "N", value_parser = jobs::at_least_one)]
    limit: Option<NonZero<usize>>,
    #[command(flatten)]
    jobs: Jobs,
}

fn seeds(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    if text == "all" {
        return Ok(0..=LAST_SEED);
    }
    let seed = |text: &str| text.trim().parse().ok().filter(|&seed| seed <= LAST_SEED);
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let range = seed(first).zip(seed(last)).map(|(first, last)| first..=last);
    range.filter(|range| !range.is_empty()).ok_or("seeds rise from 0 to 2147483647, as in 0-99999")
}

fn stepping(text: &str) -> Result<Stepping, &'static str> {
    match text {
        "even" => Some(Stepping::EVEN),
        "odd" => Some(Stepping::ODD),
        _ => text.parse::<u8>().ok().and_then(|phase| phase.try_into().ok()),
    }
    .ok_or("a stepping is 0 to 7, even or odd")
}

fn direction(text: &str) -> Result<Direction, &'static str> {
    let named = Direction::ALL.into_iter().find(|way| way.to_string().eq_ignore_ascii_case(text));
    named.ok_or("a direction is north, west, south or east")
}

#[derive(Serialize)]
struct Report {
    level: u16,
    title: Printable,
    ruleset: Rules,
    pedantic: bool,
    tried: u64,
    wins: Vec<Row>,
}

/// What the search leaves alone is `None`.
#[derive(Serialize)]
struct Row {
    seed: Option<u64>,
    stepping: Option<u8>,
    force_floor: Option<String>,
    time: Tick,
}

impl Args {
    pub(crate) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        let chosen = Chosen::open(&self.files.set, &self.files.solutions, self.choice, console)?;
        let Chosen { level, ruleset, solution } = &chosen;
        let starts = self.starts(&chosen, console);
        let limit = self.limit.map_or(usize::MAX, NonZero::get);
        let (mut wins, mut tried) = (Vec::<Win>::new(), 0);
        let searched = self.jobs.share(starts.count(), |progress| {
            search::run(level, *ruleset, solution, &starts, |so_far, found| {
                progress.set_position(so_far);
                wins.extend(found.iter().take(limit - wins.len()));
                // The count stops at the last win, so that it does not depend on the cores.
                let last = wins.get(limit - 1);
                tried = last.map_or(so_far, |last| last.place + 1);
                if last.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })
        });
        searched.map_err(|why| chosen.refused(&self.files.set, why))?;

        let row = |&Win { start, time, .. }: &Win| Row {
            seed: starts.seeds.as_ref().map(|_| start.seed.get()),
            stepping: starts.steppings.as_ref().map(|_| start.stepping.get()),
            force_floor: starts.random_floors.as_ref().map(|_| start.random_floor.to_string()),
            time,
        };
        console.report(&Report {
            level: level.number,
            title: Printable::of(&level.title),
            ruleset: (*ruleset).into(),
            pedantic: solution.start.pedantic,
            tried,
            wins: wins.iter().map(row).collect(),
        })?;
        Ok(Finding::of(!wins.is_empty() && !console.saw_truncation()))
    }

    fn starts(&self, chosen: &Chosen, console: &mut Console) -> Starts {
        let mut starts = Starts::that_matter(&chosen.level, chosen.ruleset, SEEDS);
        if self.seeds.is_some() && starts.seeds.is_none() {
            console.warn("--seeds changes nothing, since the level leaves nothing to the seed");
        } else if self.seeds.is_some() {
            starts.seeds.clone_from(&self.seeds);
        }
        if self.force_floor.is_some() && chosen.ruleset == Ruleset::Ms {
            console.warn("--force-floor changes nothing, since the route is for the MS rules");
        } else if let Some(wanted) = &self.force_floor {
            starts.random_floors = Some(those_of(&Direction::ALL, wanted));
        }
        if let Some(wanted) = &self.stepping {
            starts.steppings = Some(those_of(&Stepping::ALL, wanted));
        }
        starts
    }
}

/// The `wanted` ones, in order and each once.
fn those_of<T: Copy + PartialEq>(all: &[T], wanted: &[T]) -> Vec<T> {
    all.iter().copied().filter(|one| wanted.contains(one)).collect()
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn or_any(value: Option<impl ToString>) -> String {
            value.map_or_else(|| "any".into(), |value| value.to_string())
        }
        let Self { level, title, ruleset, pedantic, tried, wins } = self;
        let mode = if *pedantic { "pedantic " } else { "" };
        writeln!(f, "Level {level} ({title}) under the {mode}{ruleset} rules")?;
        if !wins.is_empty() {
            writeln!(f, "      Seed  Stepping  Force floor    Ticks")?;
        }
        for Row { seed, stepping, force_floor, time } in wins {
            let (seed, stepping) = (or_any(*seed), or_any(*stepping));
            writeln!(
                f,
                "{seed:>10}  {stepping:>8}  {:<11}  {time:>7}",
                or_any(force_floor.as_ref())
            )?;
        }
        writeln!(f, "{} of {tried} starts win", wins.len())
    }
}
