//! `ccsim chickens verify`.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use builtin_levels::chickens::SolvedGroup;
use chickens_bot::trials::{Effort, Flaw, LONGEST_TRIAL, PartyTrials, Trials};
use chickens_sim::{Draft, Game, Goal, Level, Players};
use core_sim::{Replay, Simulation, Tick};
use serde::Serialize;

use crate::{
    Console, Failure, Finding,
    jobs::Jobs,
    pairing,
    wording::{Printable, Tally, levels, title_width},
};

const AFTER_HELP: &str = "\
Examples:
  ccsim chickens verify                      The built-in groups
  ccsim chickens verify farm.coop
  ccsim chickens verify farm.txt --strict    By the standard of the built-in groups
  ccsim chickens verify duel.txt --matches 200

A level for one player whose replay wins is also put through trials, whose columns are:
  Clicks  The replay's commands
  Peak    The most of them in one second, which should be 3 or fewer
  Jitter  Its wins with each command up to a fifth of a second off, which should be all
  Idle    The wins of doing nothing, which should be none
  Random  The wins of random clicking at its best pace, which should be under 1 in 20
  Bot     The computer player's wins, if the seed is fresh, which should be 9 in 10 or more
A level for several players has a line of its own. Between rivals, who need no replay:
  wins    Of each side, as computer players take every seat in turn
  drawn   Which should be no more than half
  bias    Chi-squared for those wins, and the bound that it should not pass
  bot     Its wins against random clickers, which should be 9 in 10 or more
With a shared target, the wins of:
  bot     The computer in every seat, which should be 9 in 10 or more
  novice, short-handed
          The same with a poor player in one seat, and with nobody, which should be under half
  random, idle
          As above
The line ends with the length of the median match.
The trials decide what is valid only in the built-in groups, or with --strict.

The last line is \"N of M valid\", where M counts every level but sandboxes.

Exit status:
  0  Every level that needs a replay has one that wins
  1  One has a fault, no replay, or a replay that does not win, or fails a trial that counts
  2  The input or the call is unusable";

/// A level of more blocks than this may take minutes to try, so it is tried only if that counts.
const MOST_BLOCKS: usize = 5000;

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(help = super::GROUP)]
    group: Option<PathBuf>,
    /// Count a level as valid only if it also passes every trial
    #[arg(long)]
    strict: bool,
    /// Only play the replays, and leave out the trials
    #[arg(long, conflicts_with = "strict")]
    no_trials: bool,
    /// Play so many matches, at full strength, in each trial of a level for several players
    /// [default: a quick 8 or 16]
    #[arg(long, value_name = "N", conflicts_with = "no_trials")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    matches: Option<u32>,
    /// Let the computer play those matches without looking ahead, in a tenth of the time
    #[arg(long, requires = "matches")]
    by_habit: bool,
    /// Only the level with this number, in each group
    #[arg(long, value_name = "N", value_parser = pairing::level_number)]
    level: Option<u16>,
    #[command(flatten)]
    jobs: Jobs,
}

/// What a level is held to, besides a replay that wins.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standard {
    Untried,
    /// The trials are only reported.
    Lenient,
    /// Every trial counts but random clicking.
    Teaching,
    Strict,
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
    trials: Option<Trials>,
    #[serde(skip_serializing_if = "Option::is_none")]
    party: Option<PartyTrials>,
    /// The trials that it fails.
    flaws: Vec<String>,
}

#[derive(Serialize)]
#[serde(tag = "outcome", rename_all = "lowercase")]
enum Outcome {
    Won {
        ticks: Tick,
        home: u64,
        digest: String,
    },
    Lost {
        ticks: Tick,
        home: u64,
        target: Option<u32>,
        message: String,
    },
    Unplayable {
        message: Printable,
    },
    Unsolved,
    /// It is played between rivals, and has no replay since it needs none.
    Contested,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<Finding, Failure> {
        let groups = match &self.group {
            Some(path) => vec![self.check_file(path)?],
            None => [builtin_levels::chickens::groups(), builtin_levels::chickens::parties()]
                .iter()
                .flatten()
                .map(|group| self.check_built_in(group))
                .collect(),
        };
        let tally: Tally = groups.iter().flat_map(|g| &g.levels).map(|row| row.valid).collect();
        if let Some(number) = self.level
            && groups.iter().all(|table| table.levels.is_empty())
        {
            let cause = format!("no group has a level {number}");
            return Err(Failure::unusable(Path::new("the built-in groups"), cause));
        }
        console.report(&Report { tally, groups })?;
        Ok(Finding::of(tally.is_all_valid()))
    }

    fn check_built_in(&self, group: &SolvedGroup) -> Table {
        let standard = if group.teaches { Standard::Teaching } else { Standard::Strict };
        let standard = self.standard(standard);
        let levels = self.jobs.map(&self.chosen(&group.levels), |&(number, solved)| {
            self.row(number, &solved.level, Some(&solved.replay), standard)
        });
        Table { name: Printable::of(&group.title), levels }
    }

    fn check_file(&self, path: &Path) -> Result<Table, Failure> {
        let file = game_files::open_chickens(path)?;
        let (group, unreadable) = (&file.group, super::unreadable(&file));
        let mut numbered = self.chosen(&group.levels);
        numbered.retain(|(_, draft)| draft.goal != Goal::Sandbox);
        if numbered.is_empty() {
            let number = self.level.map(|number| format!(" {number}")).unwrap_or_default();
            return Err(Failure::unusable(
                path,
                format!("it has no level{number} that can be won"),
            ));
        }
        let standard = self.standard(Standard::Lenient);
        let levels = self.jobs.map(&numbered, |&(number, draft)| {
            let level = match unreadable.get(&number) {
                Some(why) => Err(why.clone()),
                None => Level::new(draft.clone()).map_err(Printable::of),
            };
            match level {
                Ok(level) => self.row(number, &level, group.replays.get(&(number - 1)), standard),
                Err(message) => Row::new(number, draft, Outcome::Unplayable { message }),
            }
        });
        let name = Printable::unless_empty(&group.title).unwrap_or_else(|| Printable::path(path));
        Ok(Table { name, levels })
    }

    fn row(
        &self,
        number: usize,
        level: &Level,
        replay: Option<&Replay<Game>>,
        standard: Standard,
    ) -> Row {
        let draft = level.draft();
        let outcome = match replay {
            Some(replay) => Outcome::of(level, replay),
            None if draft.goal.is_rival() => Outcome::Contested,
            None => Outcome::Unsolved,
        };
        let mut row = Row::new(number, draft, outcome);
        let is_costly = replay.is_some_and(|replay| replay.end() > LONGEST_TRIAL)
            || draft.grid.blocks().len() > MOST_BLOCKS;
        let is_lenient = standard == Standard::Lenient;
        if !row.valid || standard == Standard::Untried || is_lenient && is_costly {
            return row;
        }
        let flaws = if let (1, Some(replay)) = (draft.players, replay) {
            let trials = row.trials.insert(Trials::of(level, replay));
            let is_lucky = standard != Standard::Teaching && trials.is_won_by_luck();
            trials.flaws().into_iter().chain(is_lucky.then_some(Flaw::Lucky)).collect()
        } else {
            let effort = match self.matches {
                Some(matches) if self.by_habit => Effort::by_habit(matches),
                Some(matches) => Effort::matches(matches),
                None => Effort::QUICK,
            };
            row.party.insert(PartyTrials::of(level, effort)).flaws()
        };
        row.flaws = flaws.iter().map(ToString::to_string).collect();
        row.valid = is_lenient || row.flaws.is_empty();
        row
    }

    /// The levels that the call asks for, with their numbers.
    fn chosen<'a, T>(&self, levels: &'a [T]) -> Vec<(usize, &'a T)> {
        let is_chosen = |number| self.level.is_none_or(|only| usize::from(only) == number);
        (1..).zip(levels).filter(|&(number, _)| is_chosen(number)).collect()
    }

    const fn standard(&self, by_default: Standard) -> Standard {
        match (self.strict, self.no_trials) {
            (true, _) => Standard::Strict,
            (_, true) => Standard::Untried,
            _ => by_default,
        }
    }
}

impl Row {
    fn new(number: usize, draft: &Draft, outcome: Outcome) -> Self {
        let (title, valid) = (
            Printable::of(&draft.title),
            matches!(outcome, Outcome::Won { .. } | Outcome::Contested),
        );
        Self { number, title, valid, outcome, trials: None, party: None, flaws: Vec::new() }
    }
}

impl Outcome {
    fn of(level: &Level, replay: &Replay<Game>) -> Self {
        use chickens_sim::Outcome::{Drawn, Lost, Won};
        let mut game = Game::start(level, *replay.start());
        replay.advance(&mut game, replay.end().min(super::LONGEST_REPLAY), &mut ());
        let ticks = game.tick();
        let home = |players: Players| players.iter().map(|it| game.census(it.species()).home).sum();
        let message = match game.status().outcome() {
            Some(Won(winners)) => {
                return Self::Won { ticks, home: home(winners), digest: game.digest().to_string() };
            }
            Some(Drawn(_)) => "the game is drawn".into(),
            Some(Lost(loss)) => loss.to_string(),
            None if ticks < replay.end() => "the game is undecided at the limit of 24 hours".into(),
            None => "the replay ends with the game undecided".into(),
        };
        let home = home(Players::first(level.draft().players));
        Self::Lost { ticks, home, target: level.target(), message }
    }
}

const TRIAL_COLUMNS: &str = "  Clicks  Peak   Jitter   Idle   Random    Bot";

fn trial_cells(trials: &Trials) -> String {
    let Trials { commands, busiest_second, jittered, idle, random, bot, .. } = trials;
    let bot = bot.map_or_else(|| "-".into(), |rate| rate.to_string());
    format!("{commands:>8}{busiest_second:>6}{jittered:>9}{idle:>7}{:>9}{bot:>7}", random.rate)
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = title_width(self.levels.iter().map(|row| &row.title));
        let is_tried = self.levels.iter().any(|row| row.trials.is_some());
        let columns = if is_tried { TRIAL_COLUMNS } else { "" };
        writeln!(f, "{}\nLevel  {:width$}   Ticks  Home{columns}  Digest", self.name, "Title")?;
        for Row { number, title, valid, outcome, trials, party, flaws } in &self.levels {
            write!(f, "{number:>5}  {title:width$}")?;
            match outcome {
                Outcome::Won { ticks, home, digest } => {
                    let trials = trials.as_ref().map(trial_cells).unwrap_or_default();
                    writeln!(f, "{ticks:>8}{home:>6}{trials:0$}  {digest}", columns.len())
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
                Outcome::Contested => writeln!(f, "  between rivals"),
            }?;
            party.iter().try_for_each(|party| writeln!(f, "         {party}"))?;
            let verdict = if *valid { "note" } else { "invalid" };
            flaws.iter().try_for_each(|flaw| writeln!(f, "         {verdict}: {flaw}"))?;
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
