//! `ccsim chickens run`.

use std::{
    fmt, iter,
    path::{Path, PathBuf},
};

use chickens_sim::{Cue, Game, Level, Outcome, Players, Species, TICKS_PER_SECOND};
use core_sim::{Replay, Seed, Simulation, Tick};
use serde::Serialize;

use crate::{Console, Failure, Finding, pairing, wording::Printable};

const AFTER_HELP: &str = "\
Examples:
  ccsim chickens run farm.coop --level 3             Nobody does anything
  ccsim chickens run farm.coop --level 3 --replay    The level's stored replay
  ccsim chickens run farm.txt --bot --seed 5         The computer plays, and prints its replay
  ccsim chickens run farm.txt -c '120 switch 9,6' -c '300 release-all' --ticks 1800

A command is a tick, at 60 to a second, and one of: switch X,Y; release X,Y; release-all; give-up;
skip. It is the first player's, unless it ends with another's species, as in `for duck`.

Exit status:
  0  The level was played, whatever the outcome
  2  The input or the call is unusable";

/// Where a level with no clock stops, unless the call says otherwise.
pub(super) const HOUR: Tick = Tick::new(3600 * TICKS_PER_SECOND as u64);

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(help = super::GROUP)]
    group: PathBuf,
    /// The level to play
    #[arg(long, value_name = "N", default_value = "1", value_parser = pairing::level_number)]
    level: u16,
    /// The seed, if the level fixes none [default: the replay's, or 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play the level's stored replay
    #[arg(long, conflicts_with = "commands")]
    replay: bool,
    /// Let the computer play every seat, and print its replay as a level's text would hold it
    #[arg(long, conflicts_with_all = ["commands", "replay"])]
    bot: bool,
    /// A command to give, as in '120 switch 9,6'. Repeat it for more
    #[arg(long = "command", short, value_name = "COMMAND", value_parser = cue)]
    commands: Vec<Cue>,
    /// Stop after so many ticks [default: the replay's, or until the game is over, or an hour's]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
}

fn cue(text: &str) -> Result<Cue, String> {
    text.parse::<Cue>().map_err(|fault| fault.cause)
}

#[derive(Serialize)]
struct Report {
    level: u16,
    title: Printable,
    seed: u64,
    outcome: &'static str,
    message: String,
    /// The ticks that it took to settle the outcome.
    decided: Option<Tick>,
    ticks: Tick,
    home: u64,
    /// Of each seat, if there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    scores: Vec<u64>,
    target: Option<u32>,
    digest: String,
    /// The computer's replay, as lines of a level's text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    replay: Vec<String>,
}

impl Args {
    pub(super) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        let (level, stored) = open_level(&self.group, self.level)?;
        let (replay, until) = if self.replay {
            let lacking = format!("level {} has no stored replay", self.level);
            let replay = stored.ok_or_else(|| Failure::unusable(&self.group, lacking))?;
            let end = replay.end().min(super::LONGEST_REPLAY);
            (replay, end)
        } else {
            let replay = Cue::replay(Seed::new(0), self.commands.iter().copied());
            (replay, level.time_limit().map_or(HOUR, Tick::new))
        };
        let seed = seed_for(&level, self.seed.map(Seed::new), console).unwrap_or(*replay.start());
        let until = self.ticks.map_or(until, Tick::new);
        let report = if self.bot {
            let mut replay = chickens_bot::play(&level, seed, until);
            // Polishing a match would drop every command of the losers'.
            if !level.goal().is_rival() {
                replay = chickens_bot::polish(&level, &replay);
            }
            let game = Report::of_game(self.level, &level, seed, &replay, replay.end());
            Report { replay: lines(&replay), ..game }
        } else {
            Report::of_game(self.level, &level, seed, &replay, until)
        };
        console.report(&report)?;
        Ok(Finding::of(true))
    }
}

/// The seed that the level fixes, or else the one that is asked for.
pub(super) fn seed_for(level: &Level, asked: Option<Seed>, console: &mut Console) -> Option<Seed> {
    let fixed = level.draft().seed;
    if let (Some(fixed), Some(asked)) = (fixed, asked)
        && fixed != asked
    {
        console.warn(format_args!("the level fixes its seed at {fixed}, so --seed is ignored"));
    }
    fixed.or(asked)
}

/// How a game stands: in a word for JSON, and in full.
pub(super) fn outcome_of(game: &Game) -> (&'static str, String) {
    let everyone = Players::first(game.level().draft().players);
    match game.status().outcome() {
        Some(Outcome::Won(winners)) if winners != everyone => ("won", format!("won by {winners}")),
        Some(Outcome::Won(_)) => ("won", "won".into()),
        Some(Outcome::Drawn(sides)) => ("drawn", format!("drawn between {sides}")),
        Some(Outcome::Lost(loss)) => ("lost", format!("lost: {loss}")),
        None => ("undecided", "undecided".into()),
    }
}

fn lines(replay: &Replay<Game>) -> Vec<String> {
    let heading = format!("replay seed {} ticks {}", replay.start(), replay.end());
    let cues = replay.inputs().flat_map(|(tick, input)| {
        input.commands().iter().map(move |&(player, command)| Cue { tick, player, command })
    });
    iter::once(heading).chain(cues.map(|cue| format!("on {cue}"))).collect()
}

pub(super) fn open_level(
    path: &Path,
    number: u16,
) -> Result<(Level, Option<Replay<Game>>), Failure> {
    let mut file = game_files::open_chickens(path)?;
    let refusal =
        |cause: &dyn fmt::Display| Failure::unusable(path, format!("level {number}: {cause}"));
    if let Some(why) = super::unreadable(&file).get(&number.into()) {
        return Err(refusal(why));
    }
    let count = file.group.levels.len();
    let index = usize::from(number).checked_sub(1).filter(|&index| index < count);
    let index = index.ok_or_else(|| refusal(&format_args!("the group has only {count}")))?;
    let level = Level::new(file.group.levels.swap_remove(index)).map_err(|why| refusal(&why))?;
    Ok((level, file.group.replays.remove(&index)))
}

impl Report {
    fn of_game(number: u16, level: &Level, seed: Seed, replay: &Replay<Game>, until: Tick) -> Self {
        let mut game = Game::start(level, seed);
        while game.status().is_playing() && game.tick() < until {
            let next = game.tick().next();
            replay.advance(&mut game, next, &mut ());
        }
        let decided = game.status().outcome().map(|_| game.tick());
        replay.advance(&mut game, until, &mut ());

        let (outcome, message) = outcome_of(&game);
        let everyone = Players::first(level.draft().players);
        let scores: Vec<_> = everyone.iter().map(|it| game.census(it.species()).home).collect();
        Self {
            level: number,
            title: Printable::of(&level.draft().title),
            seed: seed.get(),
            outcome,
            message,
            decided,
            ticks: game.tick(),
            home: scores.iter().sum(),
            scores: if scores.len() > 1 { scores } else { Vec::new() },
            target: level.target(),
            digest: game.digest().to_string(),
            replay: Vec::new(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { level, title, seed, message, ticks, home, digest, .. } = self;
        let when = self.decided.map(|tick| format!(" after {tick} ticks")).unwrap_or_default();
        let target = self.target.map(|target| format!(" of {target}")).unwrap_or_default();
        writeln!(f, "Level:    {level} ({title})\nSeed:     {seed}\nOutcome:  {message}{when}")?;
        writeln!(f, "Ticks:    {ticks}\nHome:     {home}{target}")?;
        if !self.scores.is_empty() {
            let scores = Species::ALL.iter().zip(&self.scores);
            let scores: Vec<_> =
                scores.map(|(species, home)| format!("{species} {home}")).collect();
            writeln!(f, "Scores:   {}", scores.join(", "))?;
        }
        writeln!(f, "Digest:   {digest}")?;
        if self.replay.is_empty() { Ok(()) } else { writeln!(f, "\n{}", self.replay.join("\n")) }
    }
}
