//! What `ccsim verify` prints.

use std::fmt;

use serde::Serialize;
use tile_core::Ruleset;

use super::outcome::{Outcome, Win};
use crate::wording::{Printable, Rules, Tally, grouped, levels, or_dash, title_width};

#[derive(Debug, Serialize)]
pub(super) struct Report {
    #[serde(flatten)]
    tally: Tally,
    truncated: bool,
    sets: Vec<Table>,
    #[serde(skip)]
    quiet: bool,
}

/// One set under one ruleset.
#[derive(Debug, Serialize)]
pub(super) struct Table {
    name: Printable,
    ruleset: Rules,
    pedantic: bool,
    score: u64,
    levels: Vec<Row>,
    pub(super) unsolved: Vec<Unsolved>,
}

/// One solution.
#[derive(Debug, Serialize)]
pub(super) struct Row {
    number: u16,
    title: Printable,
    valid: bool,
    #[serde(flatten)]
    outcome: Outcome,
}

/// A level without a solution.
#[derive(Debug, Serialize)]
pub(super) struct Unsolved {
    pub(super) number: u16,
    pub(super) title: Printable,
}

impl Report {
    pub(super) fn new(sets: Vec<Table>, truncated: bool, quiet: bool) -> Self {
        let tally = sets.iter().flat_map(|table| &table.levels).map(|row| row.valid).collect();
        Self { tally, truncated, sets, quiet }
    }

    pub(super) const fn is_all_well(&self) -> bool {
        self.tally.is_all_valid() && !self.truncated
    }
}

impl Row {
    pub(super) fn new(number: u16, title: &str, outcome: Outcome) -> Self {
        Self { number, title: Printable::of(title), valid: outcome.win().is_some(), outcome }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, width: usize) -> fmt::Result {
        write!(f, "{:>5}  {:width$}", self.number, self.title)?;
        if let Some(why) = self.outcome.failure() {
            write!(f, "  invalid: {why}")?;
        }
        if let Some(Win { time, stored_time, time_limit, time_left, score, .. }) =
            self.outcome.win()
        {
            let (limit, score) = (or_dash(*time_limit), grouped(*score));
            write!(f, "{time:>8}{limit:>7}{time_left:>13}{score:>11}")?;
            if stored_time != time {
                write!(f, "  (stored as {stored_time} ticks)")?;
            }
        }
        writeln!(f)
    }
}

impl Table {
    pub(super) fn new(name: &str, ruleset: Ruleset, pedantic: bool, levels: Vec<Row>) -> Self {
        let score = levels.iter().filter_map(|row| Some(row.outcome.win()?.score)).sum();
        let (name, ruleset) = (Printable::of(name), ruleset.into());
        Self { name, ruleset, pedantic, score, levels, unsolved: Vec::new() }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, quiet: bool) -> fmt::Result {
        let mode = if self.pedantic { "pedantic " } else { "" };
        writeln!(f, "{} under the {mode}{} rules", self.name, self.ruleset)?;
        let mut shown = self.levels.iter().filter(|row| !(quiet && row.valid));
        let width = title_width(shown.clone().map(|row| &row.title));
        if !quiet {
            writeln!(f, "Level  {:width$}   Ticks  Limit    Time left      Score", "Title")?;
        }
        shown.try_for_each(|row| row.write(f, width))?;
        writeln!(f, "Total score: {}", grouped(self.score))?;
        if let Some(list) = levels(self.unsolved.iter().map(|level| level.number)) {
            writeln!(f, "No solution: {list}")?;
        }
        let invalid = self.levels.iter().filter(|row| !row.valid).map(|row| row.number);
        levels(invalid).map_or(Ok(()), |list| writeln!(f, "Invalid: {list}"))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for table in &self.sets {
            table.write(f, self.quiet)?;
            if self.sets.len() > 1 {
                writeln!(f)?;
            }
        }
        if self.truncated {
            writeln!(f, "Not all was checked: a file is cut short or damaged")?;
        }
        writeln!(f, "{}", self.tally)
    }
}
