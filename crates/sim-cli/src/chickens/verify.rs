//! `ccsim chickens verify`.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use builtin_levels::chickens::SolvedGroup;
use chickens_sim::{Draft, Game, Goal, Level, Players};
use core_sim::{Replay, Simulation, Tick};
use serde::Serialize;

use crate::{
    Console, Failure, Finding,
    jobs::Jobs,
    wording::{Printable, Tally, levels, title_width},
};

const AFTER_HELP: &str = "\
Examples:
  ccsim chickens verify             The built-in groups
  ccsim chickens verify farm.coop

The last line is \"N of M valid\", where M counts every level but sandboxes.

Exit status:
  0  Every level has a replay that wins
  1  One has a fault, no replay, or a replay that does not win
  2  The input or the call is unusable";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(help = super::GROUP)]
    group: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    tally: Tally,
    groups: Vec<Table>,
}

#[derive(Serialize)]
struct Table {
    name: Printable,
    levels: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    number: usize,
    title: Printable,
    valid: bool,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Serialize)]
#[serde(tag = "outcome", rename_all = "lowercase")]
enum Outcome {
    Won { ticks: Tick, home: u64, digest: String },
    Lost { ticks: Tick, home: u64, target: Option<u32>, message: &'static str },
    Unplayable { message: Printable },
    Unsolved,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<Finding, Failure> {
        let groups = match &self.group {
            Some(path) => vec![self.check_file(path)?],
            None => builtin_levels::chickens::groups()
                .iter()
                .map(|group| self.check_built_in(group))
                .collect(),
        };
        let tally: Tally = groups.iter().flat_map(|g| &g.levels).map(|row| row.valid).collect();
        console.report(&Report { tally, groups })?;
        Ok(Finding::of(tally.is_all_valid()))
    }

    fn check_built_in(&self, group: &SolvedGroup) -> Table {
        let numbered: Vec<_> = (1..).zip(&group.levels).collect();
        let levels = self.jobs.map(&numbered, |&(number, solved)| {
            Row::new(number, solved.level.draft(), Outcome::of(&solved.level, &solved.replay))
        });
        Table { name: Printable::of(&group.title), levels }
    }

    fn check_file(&self, path: &Path) -> Result<Table, Failure> {
        let file = game_files::open_chickens(path)?;
        let (group, unreadable) = (&file.group, super::unreadable(&file));
        let mut numbered: Vec<_> = (1..).zip(&group.levels).collect();
        numbered.retain(|(_, draft)| draft.goal != Goal::Sandbox);
        if numbered.is_empty() {
            return Err(Failure::unusable(path, "it has no level that can be won"));
        }
        let outcome = |number, draft: &Draft| {
            if let Some(why) = unreadable.get(&number) {
                return Err(why.clone());
            }
            let level = Level::new(draft.clone()).map_err(Printable::of)?;
            let replay = group.replays.get(&(number - 1));
            Ok(replay.map_or(Outcome::Unsolved, |replay| Outcome::of(&level, replay)))
        };
        let levels = self.jobs.map(&numbered, |&(number, draft)| {
            let unplayable = |message| Outcome::Unplayable { message };
            Row::new(number, draft, outcome(number, draft).unwrap_or_else(unplayable))
        });
        let name = Printable::unless_empty(&group.title).unwrap_or_else(|| Printable::path(path));
        Ok(Table { name, levels })
    }
}

impl Row {
    fn new(number: usize, draft: &Draft, outcome: Outcome) -> Self {
        let valid = matches!(outcome, Outcome::Won { .. });
        Self { number, title: Printable::of(&draft.title), valid, outcome }
    }
}

impl Outcome {
    fn of(level: &Level, replay: &Replay<Game>) -> Self {
        use chickens_sim::Outcome::{Drawn, Lost, Won};
        let mut game = Game::start(level, *replay.start());
        replay.advance(&mut game, replay.end().min(super::LONGEST_REPLAY), &mut ());
        let ticks = game.tick();
        let message = match game.status().outcome() {
            Some(Won(winners)) => {
                let home = winners.iter().map(|player| game.score(player)).sum();
                return Self::Won { ticks, home, digest: game.digest().to_string() };
            }
            Some(Drawn(_)) => "the game is drawn",
            Some(Lost(loss)) => super::explain(loss),
            None if ticks < replay.end() => "the game is undecided at the limit of 24 hours",
            None => "the replay ends with the game undecided",
        };
        let home = Players::first(level.draft().players).iter().map(|p| game.score(p)).sum();
        Self::Lost { ticks, home, target: level.target(), message }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = title_width(self.levels.iter().map(|row| &row.title));
        writeln!(f, "{}\nLevel  {:width$}   Ticks  Home  Digest", self.name, "Title")?;
        for Row { number, title, outcome, .. } in &self.levels {
            write!(f, "{number:>5}  {title:width$}")?;
            match outcome {
                Outcome::Won { ticks, home, digest } => {
                    writeln!(f, "{ticks:>8}{home:>6}  {digest}")
                }
                Outcome::Lost { ticks, home, target, message } => {
                    let target = target.map(|target| format!(" of {target}")).unwrap_or_default();
                    writeln!(
                        f,
                        "  invalid: {message} after {ticks} ticks, with {home}{target} home"
                    )
                }
                Outcome::Unplayable { message } => writeln!(f, "  cannot be played: {message}"),
                Outcome::Unsolved => writeln!(f, "  no replay"),
            }?;
        }
        let unsolved = self.levels.iter().filter(|row| matches!(row.outcome, Outcome::Unsolved));
        let list = levels(unsolved.map(|row| row.number));
        list.map_or(Ok(()), |list| writeln!(f, "No replay: {list}"))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if self.groups.len() > 1 { "\n" } else { "" };
        self.groups.iter().try_for_each(|table| write!(f, "{table}{gap}"))?;
        writeln!(f, "{}", self.tally)
    }
}
