//! Whether a level is worth playing, and its solution one that a person could play.
//!
//! [`Trials`] are for one player, and [`PartyTrials`] for several. Every trial is seeded, so it gives
//! the same figures on every run and every platform.
//!
//! ```
//! use chickens_bot::trials::Trials;
//! use chickens_sim::{Group, Level};
//!
//! let mut group: Group = "chickens 1
//!     level One click
//!     :x-s-E
//!     :  |
//!     :  S
//!     s = switch to w
//!     S = supply stock 1
//!     replay seed 1 ticks 81
//!     on 20 switch 1,0".parse()?;
//! let trials = Trials::of(&Level::new(group.levels.remove(0))?, &group.replays[&0]);
//! assert!(trials.flaws().is_empty());
//! assert!(trials.is_won_by_luck());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod clicking;
mod jitter;
mod party;

use alloc::vec::Vec;
use core::{cmp::Ordering, fmt};

use chickens_sim::{Cue, Game, Level, TICKS_PER_SECOND};
use core_sim::{Pcg, Replay, Seed, Tick};
use serde::Serialize;

use self::attempt::Referee;
pub(crate) use self::jitter::JITTER;
pub use self::{
    clicking::Clicking,
    party::{Bias, Contest, Effort, PartyTrials, Teamwork},
};

/// The most commands that a person is asked for in any one second.
pub(crate) const COMMANDS_PER_SECOND: usize = 3;

/// A trial that is not won in ten minutes of game time counts as lost.
pub const LONGEST_TRIAL: Tick = Tick::new(600 * SECOND);

const SECOND: u64 = TICKS_PER_SECOND as u64;

/// How many fresh seeds a level is tried on, if it fixes none.
const SEEDS: usize = 20;

/// The results of all the trials of one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Trials {
    /// How many commands the solution has.
    pub commands: usize,
    /// The most that it has in any one second.
    pub busiest_second: usize,
    /// How the solution does with each command up to a fifth of a second early or late.
    pub jittered: Rate,
    /// How doing nothing does.
    pub idle: Rate,
    /// How random clicking does, at the pace that suits it best.
    pub random: Clicking,
    /// How the [computer player](crate::Bot) does, if the level takes a fresh seed.
    pub bot: Option<Rate>,
}

/// So many wins in so many attempts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Rate {
    /// The attempts that were won.
    pub wins: u32,
    /// All the attempts.
    pub attempts: u32,
}

/// A trial that was failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// Doing nothing wins.
    WinsItself,
    /// The solution has more than three commands in a second.
    Hurried,
    /// The solution can lose if its commands are a little off.
    Brittle,
    /// The level takes a fresh seed, and the computer player loses on more than one in ten.
    Chancy,
    /// Random clickers reach a shared target one time in twenty, or more.
    Lucky,
    /// A shared target is reached with a seat empty, half of the time or more.
    Overstaffed,
    /// The rivals' wins are further from even than the [bound](Bias::bound).
    Lopsided,
    /// Most matches between rivals are drawn.
    Drawish,
    /// The computer player beats random clickers less than nine times in ten.
    Unskilled,
}

impl Trials {
    /// Tries a level and its solution, which takes about a thousand games.
    pub fn of(level: &Level, solution: &Replay<Game>) -> Self {
        let referee = Referee::new(level);
        let cues = cues(solution);
        let idle = |seed| referee.is_won_by(&Replay::new(seed));
        let bot = |seed| referee.is_won_by(&crate::play(level, seed, LONGEST_TRIAL));
        Self {
            commands: cues.len(),
            busiest_second: busiest_second(&cues),
            jittered: jitter::trial(&referee, *solution.start(), &cues),
            idle: seeds(level).map(idle).collect(),
            random: clicking::trial(&referee),
            bot: level.draft().seed.is_none().then(|| seeds(level).map(bot).collect()),
        }
    }

    /// The trials that were failed. Luck is [judged apart](Self::is_won_by_luck), since a level
    /// that teaches may be that easy.
    pub fn flaws(&self) -> Vec<Flaw> {
        failed([
            (self.idle.wins > 0, Flaw::WinsItself),
            (self.busiest_second > COMMANDS_PER_SECOND, Flaw::Hurried),
            (self.jittered.wins < self.jittered.attempts, Flaw::Brittle),
            (self.bot.is_some_and(|bot| !bot.is_nine_in_ten()), Flaw::Chancy),
        ])
    }

    /// Whether random clicking wins one attempt in twenty, or more.
    pub fn is_won_by_luck(&self) -> bool {
        self.random.rate.is_one_in_twenty()
    }
}

impl Rate {
    /// Orders two rates by their share of wins.
    pub fn compare(self, other: Self) -> Ordering {
        let scaled = |one: Self, other: Self| u64::from(one.wins) * u64::from(other.attempts);
        scaled(self, other).cmp(&scaled(other, self))
    }

    fn is_nine_in_ten(self) -> bool {
        self.compare(Self { wins: 9, attempts: 10 }).is_ge()
    }

    fn is_one_in_twenty(self) -> bool {
        self.compare(Self { wins: 1, attempts: 20 }).is_ge()
    }
}

/// Counts attempts, each `true` if it was won.
impl FromIterator<bool> for Rate {
    fn from_iter<I: IntoIterator<Item = bool>>(attempts: I) -> Self {
        attempts.into_iter().fold(Self::default(), |Self { wins, attempts }, won| Self {
            wins: wins + u32::from(won),
            attempts: attempts + 1,
        })
    }
}

/// As in `3/200`.
impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{}/{}", self.wins, self.attempts))
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WinsItself => "doing nothing wins",
            Self::Hurried => "the replay has more than three commands in a second",
            Self::Brittle => "the replay can lose if its commands are a fifth of a second off",
            Self::Chancy => "the computer player loses on more than one seed in ten",
            Self::Lucky => "random clicking wins one attempt in twenty, or more",
            Self::Overstaffed => "it is won with a seat empty, half of the time or more",
            Self::Lopsided => "some seats win more often than chance explains",
            Self::Drawish => "most matches are drawn",
            Self::Unskilled => "the computer player beats random clickers under nine times in ten",
        })
    }
}

fn failed<const N: usize>(checks: [(bool, Flaw); N]) -> Vec<Flaw> {
    checks.into_iter().filter_map(|(failed, flaw)| failed.then_some(flaw)).collect()
}

/// The seeds to try a level on: its own, if it has one.
fn seeds(level: &Level) -> impl Iterator<Item = Seed> {
    let mut chance = Pcg::new(Seed::new(0), 0);
    let count = if level.draft().seed.is_some() { 1 } else { SEEDS };
    core::iter::repeat_with(move || chance.fresh_seed()).take(count)
}

pub(crate) fn cues(replay: &Replay<Game>) -> Vec<Cue> {
    let cues = replay.inputs().flat_map(|(tick, input)| {
        input.commands().iter().map(move |&(player, command)| Cue { tick, player, command })
    });
    cues.collect()
}

/// The most commands that any one player gives within a second.
fn busiest_second(cues: &[Cue]) -> usize {
    let second_from = |(index, first): (usize, &Cue)| {
        let second = cues[index..].iter().take_while(|cue| cue.tick.since(first.tick) < SECOND);
        second.filter(|cue| cue.player == first.player).count()
    };
    cues.iter().enumerate().map(second_from).max().unwrap_or(0)
}
