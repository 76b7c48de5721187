//! What `info` says of a solution file or a route.

use std::fmt;

use core_sim::Tick;
use game_files::RouteFile;
use serde::Serialize;
use tile_core::{
    Ruleset, Start,
    route::Route,
    tws::{Record, SolutionFile},
};

use super::field;
use crate::wording::{Printable, Rules};

#[derive(Serialize)]
pub(super) struct TwsInfo {
    ruleset: Rules,
    set_name: Option<Printable>,
    solutions: usize,
    records: Vec<RecordInfo>,
}

#[derive(Serialize)]
struct RecordInfo {
    number: u16,
    password: Printable,
    solution: Option<SolutionInfo>,
    damage: Option<Printable>,
}

#[derive(Serialize)]
struct SolutionInfo {
    time: Tick,
    moves: usize,
    #[serde(flatten)]
    start: StartInfo,
}

#[derive(Serialize)]
pub(super) struct RouteInfo {
    ruleset: Option<Rules>,
    level: Option<u16>,
    /// The ticks that a move takes depend on the rules, and so are not known without them.
    time: Option<Tick>,
    #[serde(flatten)]
    start: StartInfo,
}

#[derive(Serialize)]
struct StartInfo {
    stepping: u8,
    seed: u64,
}

impl From<Start> for StartInfo {
    fn from(start: Start) -> Self {
        Self { stepping: start.stepping.get(), seed: start.seed.get() }
    }
}

impl TwsInfo {
    pub(super) fn new(file: &SolutionFile) -> Self {
        Self {
            ruleset: file.ruleset().into(),
            set_name: file.set_name().map(Printable::of),
            solutions: file.records().iter().filter(|record| record.has_solution()).count(),
            records: file.records().iter().filter_map(RecordInfo::new).collect(),
        }
    }
}

impl RecordInfo {
    fn new(record: &Record) -> Option<Self> {
        let (number, password) = record.level()?;
        let solution = record.solution().transpose();
        Some(Self {
            number,
            password: Printable::of(password),
            damage: solution.as_ref().err().map(Printable::of),
            solution: solution.ok().flatten().map(|solution| SolutionInfo {
                time: solution.time,
                moves: solution.moves.len(),
                start: solution.start.into(),
            }),
        })
    }
}

impl RouteInfo {
    pub(super) fn new(file: &RouteFile) -> Self {
        let time = |ruleset: Ruleset| {
            Some(Route::parse(&file.moves, ruleset).ok()?.solution(file.start)?.time)
        };
        Self {
            ruleset: file.ruleset.map(Rules::from),
            level: file.level,
            time: file.ruleset.and_then(time),
            start: file.start.into(),
        }
    }
}

impl fmt::Display for TwsInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        field(f, "Rules", Some(self.ruleset))?;
        field(f, "Saved for", self.set_name.as_ref())?;
        field(f, "Solutions", Some(self.solutions))?;
        writeln!(f, "\nLevel  Password    Ticks    Moves  Stepping        Seed")?;
        for RecordInfo { number, password, solution, damage } in &self.records {
            write!(f, "{number:>5}  {password:8}")?;
            match (solution, damage) {
                (Some(SolutionInfo { time, moves, start: StartInfo { stepping, seed } }), _) => {
                    writeln!(f, "{time:>9}{moves:>9}{stepping:>10}{seed:>12}")?;
                }
                (None, Some(damage)) => writeln!(f, "  {damage}")?,
                (None, None) => writeln!(f, "  unlocked, but not solved")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for RouteInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.ruleset.map_or("those of the set".into(), |rules| rules.to_string());
        field(f, "Rules", Some(rules))?;
        field(f, "Level", self.level)?;
        field(f, "Ticks", self.time)?;
        field(f, "Stepping", Some(self.start.stepping))?;
        field(f, "Seed", Some(self.start.seed))
    }
}
