//! `ccsim chickens verify`.

use std::{
    collections::BTreeMap,
    fmt,
    path::{Path, PathBuf},
};

use builtin_levels::chickens::SolvedGroup;
use chickens_sim::{Draft, Game, Goal, Level, Loss};
use core_sim::{Replay, Simulation, Tick};
use game_store::LevelKey;
use serde::Serialize;

use crate::{
    Console, Failure, Finding,
    jobs::Jobs,
    storage::DataDir,
    wording::{Printable, Tally, levels, title_width},
};

const AFTER_HELP: &str = "\
Examples:
  ccsim chickens verify             The built-in groups
  ccsim chickens verify farm.txt

A level of GROUP is played with the built-in replay if it is a built-in level, and otherwise with
your best saved win. The last line is \"N of M valid\", where M counts every level but sandboxes.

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
    #[command(flatten)]
    data_dir: DataDir,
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
    Lost { ticks: Tick, message: &'static str },
    Unplayable { message: Printable },
    Unsolved,
}

impl Args {
    pub(super) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        let built_in = builtin_levels::chickens::groups();
        let groups = match &self.group {
            Some(path) => vec![self.check_file(path, &built_in, console)?],
            None => built_in.iter().map(|group| self.check_built_in(group)).collect(),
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

    fn check_file(
        &self,
        path: &Path,
        built_in: &[SolvedGroup],
        console: &mut Console,
    ) -> Result<Table, Failure> {
        let file = game_files::open_chickens(path)?;
        let (group, unreadable) = (&file.group, super::unreadable(&file));
        let mut numbered: Vec<_> = (1..).zip(&group.levels).collect();
        numbered.retain(|(_, draft)| draft.goal != Goal::Sandbox);
        if numbered.is_empty() {
            return Err(Failure::unusable(path, "it has no level that can be won"));
        }
        let solved = built_in.iter().flat_map(|group| &group.levels);
        let replays: BTreeMap<_, _> =
            solved.map(|solved| (LevelKey::of_chickens(&solved.level), &solved.replay)).collect();
        let levels = self.data_dir.with_store(console, |store, _| {
            let outcome = |number, draft: &Draft| {
                if let Some(why) = unreadable.get(&number) {
                    return Err(why.clone());
                }
                let level = Level::new(draft.clone()).map_err(Printable::of)?;
                if let Some(replay) = replays.get(&LevelKey::of_chickens(&level)) {
                    return Ok(Outcome::of(&level, replay));
                }
                let win = store.best_chickens_win(&level).map_err(Printable::of)?;
                Ok(win.map_or(Outcome::Unsolved, |win| Outcome::of(&level, &win.replay)))
            };
            Ok(self.jobs.map(&numbered, |&(number, draft)| {
                let unplayable = |message| Outcome::Unplayable { message };
                Row::new(number, draft, outcome(number, draft).unwrap_or_else(unplayable))
            }))
        })?;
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
        let Ok(game) = replay.play(level, &mut ());
        let ticks = game.tick();
        let message = match game.status().outcome() {
            Some(Won(winners)) => {
                let home = winners.iter().map(|player| game.score(player)).sum();
                return Self::Won { ticks, home, digest: game.digest().to_string() };
            }
            Some(Drawn(_)) => "the game is drawn",
            Some(Lost(Loss::OutOfTime)) => "time runs out",
            Some(Lost(Loss::GaveUp)) => "the game is given up",
            Some(Lost(Loss::WipedOut)) => "no fowl or egg is left",
            None => "the replay ends with the game undecided",
        };
        Self::Lost { ticks, message }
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
                Outcome::Lost { ticks, message } => {
                    writeln!(f, "  invalid: {message} after {ticks} ticks")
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
