//! Workloads from the user's own files.

use std::{fmt::Display, path::Path};

use chickens_sim::{Game, Level};
use core_sim::{Replay, Seed, Simulation, Tick};
use game_files::{Cause, Kind, Matched, Set};
use tile_core::{Ruleset, TileGame};
use workloads::Recordings;

use super::{
    report::{Engine, Row},
    timing::{Figures, Searchable, Stopwatch},
};
use crate::{
    Console, Failure, chickens,
    pairing::{Choice, Pairing},
    wording::counted,
};

/// The game seconds at which a replay is cut off, since a file may claim any length.
const LONGEST: u64 = 3600;
/// The game seconds for which a Chickens level that has no replay is left to itself.
const UNATTENDED: u64 = 60;

/// A level and what to play on it, or why it cannot be played.
type Candidate<S> = Result<(<S as Simulation>::Level, Replay<S>), String>;

pub(super) fn tile_set(
    set: &Path,
    solutions: &Path,
    choice: Choice,
    watch: Stopwatch,
    console: &mut Console,
) -> Result<Row, Failure> {
    let pairing = Pairing::open(set, solutions, choice.level, console)?;
    let matched = pairing.matched(choice, console)?;
    if let Some(number) = choice.level
        && !matched.positions().any(|position| pairing.set.entries[position].number == number)
    {
        return Err(pairing.unsolved(number));
    }
    let (engine, figures) = match matched.ruleset {
        Ruleset::Ms => {
            let games = solved::<ms_rules::Game>(&pairing.set, &matched, choice);
            (Engine::Ms, measure(set, games, watch, console)?)
        }
        Ruleset::Lynx => {
            let games = solved::<lynx_rules::Game>(&pairing.set, &matched, choice);
            (Engine::Lynx, measure(set, games, watch, console)?)
        }
    };
    Ok(Row::new(engine, name(&pairing.set.name, choice), figures))
}

fn solved<G: TileGame>(
    set: &Set,
    matched: &Matched<'_>,
    choice: Choice,
) -> impl Iterator<Item = (u16, Candidate<G>)> {
    let candidate = move |position: usize| {
        let level = set.entries[position].level.as_ref().map_err(|why| why.cause().to_string())?;
        let solution = matched.solution(position).ok_or("its record holds no moves")?;
        let mut solution = solution.map_err(|why| why.cause().to_string())?;
        solution.start.pedantic = choice.is_pedantic_under(G::RULESET);
        G::new(level, &solution.start)
            .map_err(|why| format!("the {} rules refuse it: {why}", G::RULESET))?;
        Ok((level.clone(), cut_off(solution.to_replay(), tile_core::TICKS_PER_SECOND)))
    };
    let numbered = matched.positions().map(|position| (set.entries[position].number, position));
    let chosen = numbered.filter(move |&(number, _)| choice.includes(number));
    chosen.map(move |(number, position)| (number, candidate(position)))
}

pub(super) fn chickens_group(
    path: &Path,
    choice: Choice,
    watch: Stopwatch,
    console: &mut Console,
) -> Result<Row, Failure> {
    let file = game_files::open_chickens(path).map_err(|error| match error.cause() {
        Cause::WrongKind { found: Kind::Dat | Kind::Dac | Kind::Zip | Kind::TileText, .. } => {
            Failure::unusable(path, "a level set needs its solutions, as the second argument")
        }
        _ => error.into(),
    })?;
    let unreadable = chickens::unreadable(&file);
    let mut group = file.group;
    let count = group.levels.len();
    if let Some(number) = choice.level.filter(|&number| !(1..=count).contains(&number.into())) {
        let cause = format!("level {number}: the group has only {}", counted(count, "level"));
        return Err(Failure::unusable(path, cause));
    }
    let rate = u64::from(chickens_sim::TICKS_PER_SECOND);
    let mut unattended = Replay::<Game>::new(Seed::new(0));
    unattended.set_end(Tick::new(UNATTENDED * rate));
    let chosen = (1..=u16::MAX).zip(group.levels).filter(|&(number, _)| choice.includes(number));
    let games = chosen.map(|(number, draft)| {
        let level = match unreadable.get(&number.into()) {
            Some(why) => Err(why.to_string()),
            None => Level::new(draft).map_err(|why| why.to_string()),
        };
        let replay = group.replays.remove(&usize::from(number - 1));
        let replay = cut_off(replay.unwrap_or_else(|| unattended.clone()), rate);
        (number, level.map(|level| (level, replay)))
    });
    let figures = measure(path, games, watch, console)?;
    Ok(Row::new(Engine::Chickens, name(file.name, choice), figures))
}

/// Measures the levels that can be played, and warns of the others.
fn measure<S: Searchable>(
    path: &Path,
    games: impl Iterator<Item = (u16, Candidate<S>)>,
    watch: Stopwatch,
    console: &mut Console,
) -> Result<Figures, Failure> {
    let playable = games.filter_map(|(number, candidate)| {
        let warn =
            |why| console.warn(format!("{}: level {number} is left out: {why}", path.display()));
        candidate.map_err(warn).ok()
    });
    let recordings: Recordings<S> = playable.collect();
    if recordings.games().is_empty() {
        return Err(Failure::unusable(path, "no level is left to measure"));
    }
    Ok(watch.replays(&recordings))
}

fn cut_off<S: Simulation>(mut replay: Replay<S>, ticks_per_second: u64) -> Replay<S> {
    replay.set_end(replay.end().min(Tick::new(LONGEST * ticks_per_second)));
    replay
}

fn name(file: impl Display, choice: Choice) -> String {
    let level = choice.level.map(|number| format!(", level {number}"));
    format!("{file}{}", level.unwrap_or_default())
}
