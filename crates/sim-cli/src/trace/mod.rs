//! `ccsim trace`.

mod json;

use std::{
    fmt,
    io::{self, Write},
};

use game_files::{Entry, Matched};
use tile_core::{Ruleset, Solution, trace};

use self::json::JsonTrace;
use crate::{
    Console, Failure, Finding,
    pairing::{self, Choice, Pairing},
};

const AFTER_HELP: &str = "\
Examples:
  ccsim trace CCLP1.dat CCLP1-ms.tws --level 7
  ccsim trace CCLP1.dat CCLP1-lynx.tws --pedantic > pedantic.trace

Exit status:
  0  The traces were printed, whatever their outcomes
  2  The input or the call is unusable";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[command(flatten)]
    files: pairing::Files,
    #[command(flatten)]
    choice: Choice,
}

impl Args {
    pub(crate) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        let pairing =
            Pairing::open(&self.files.set, &self.files.solutions, self.choice.level, console)?;
        let matched = pairing.matched(self.choice, console)?;
        let solved = matched.positions().map(|position| (position, &pairing.set.entries[position]));
        let chosen: Vec<_> =
            solved.filter(|(_, entry)| self.choice.includes(entry.number)).collect();
        if let Some(number) = self.choice.level.filter(|_| chosen.is_empty()) {
            console.warn(pairing.unsolved(number));
        }
        Console::stream(|out| {
            if !console.wants_json() {
                return self.write_all(out, &matched, &chosen);
            }
            let mut json = JsonTrace::begin(out)?;
            self.write_all(&mut json, &matched, &chosen)?;
            json.end(console.warnings())
        })?;
        Ok(Finding::AllWell)
    }

    fn write_all(
        &self,
        out: &mut dyn Write,
        matched: &Matched<'_>,
        chosen: &[(usize, &Entry)],
    ) -> io::Result<()> {
        let mut text = TextWriter { out, result: Ok(()) };
        for &(position, entry) in chosen {
            // One that cannot be played has had its warning.
            let Some(Ok(mut solution)) = matched.solution(position) else { continue };
            solution.start.pedantic = self.choice.is_pedantic_under(matched.ruleset);
            if write_level(&mut text, entry, matched.ruleset, &solution).is_err() {
                break;
            }
        }
        text.result
    }
}

fn write_level(
    out: &mut impl fmt::Write,
    entry: &Entry,
    ruleset: Ruleset,
    solution: &Solution,
) -> fmt::Result {
    match (&entry.level, ruleset) {
        (Ok(level), Ruleset::Ms) => trace::write::<ms_rules::Game>(out, level, solution),
        (Ok(level), Ruleset::Lynx) => trace::write::<lynx_rules::Game>(out, level, solution),
        (Err(_), _) => trace::write_invalid(out, entry.number, ruleset, solution.start.pedantic),
    }
}

/// Lets a `no_std` crate write to a stream, and keeps the error that [`fmt::Error`] cannot carry.
struct TextWriter<'a> {
    out: &'a mut dyn Write,
    result: io::Result<()>,
}

impl fmt::Write for TextWriter<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.out.write_all(text.as_bytes()).map_err(|error| {
            self.result = Err(error);
            fmt::Error
        })
    }
}
