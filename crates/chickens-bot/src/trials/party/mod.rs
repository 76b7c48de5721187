//! The trials of a level for several players, by the method of `docs/party-levels.md`.

mod contest;
mod table;
mod teamwork;

use alloc::vec::Vec;
use core::fmt;

use chickens_sim::Level;
use serde::Serialize;

use self::table::Table;
pub use self::{
    contest::{Bias, Contest},
    teamwork::Teamwork,
};
use super::{Flaw, SECOND};

/// The results of all the trials of a level for several players.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum PartyTrials {
    /// Its sides play against each other.
    Rival(Contest),
    /// All its players share one target.
    Together(Teamwork),
}

/// How much play goes into [`PartyTrials`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// For the trial that shows what the computer player can do.
    showcase: Series,
    /// For every other.
    survey: Series,
}

/// The matches of one trial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Series {
    matches: u32,
    /// Whether the computer players look ahead, which takes about ten times as long.
    is_planned: bool,
}

impl Effort {
    /// A second or two for a level, which finds only a gross fault. The computer player shows what
    /// it can do in 8 matches. Each other trial has 16, in which it does not look ahead.
    pub const QUICK: Self = Self {
        showcase: Series { matches: 8, is_planned: true },
        survey: Series { matches: 16, is_planned: false },
    };

    /// So many matches in each trial, all at full strength. The number is rounded up, so that each
    /// player has every seat equally often.
    pub const fn matches(matches: u32) -> Self {
        let series = Series { matches, is_planned: true };
        Self { showcase: series, survey: series }
    }

    /// As [`QUICK`](Self::QUICK), with so many matches in place of its 16. For the time taken, it
    /// finds a smaller bias than [`matches`](Self::matches) does.
    pub const fn by_habit(matches: u32) -> Self {
        Self { survey: Series { matches, is_planned: false }, ..Self::QUICK }
    }
}

impl PartyTrials {
    /// Tries a level.
    pub fn of(level: &Level, effort: Effort) -> Self {
        let [showcase, survey] = [effort.showcase, effort.survey].map(|it| Table::new(level, it));
        if level.goal().is_rival() {
            Self::Rival(Contest::at(&showcase, &survey))
        } else {
            Self::Together(Teamwork::at(&showcase, &survey))
        }
    }

    /// The trials that were failed.
    pub fn flaws(&self) -> Vec<Flaw> {
        match self {
            Self::Rival(contest) => contest.flaws(),
            Self::Together(teamwork) => teamwork.flaws(),
        }
    }
}

/// The figures, in one line.
impl fmt::Display for PartyTrials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rival(Contest { matches, wins, draws, bias, length, against_clickers }) => {
                f.write_str("wins")?;
                wins.iter().try_for_each(|wins| write!(f, " {wins:.1}"))?;
                write!(f, ", drawn {draws}/{matches}, bias {bias}, ")?;
                write!(f, "bot {against_clickers}, {} s", length.get() / SECOND)
            }
            Self::Together(Teamwork {
                computers,
                length,
                with_novice,
                short_handed,
                clickers,
                idle,
            }) => {
                write!(f, "bot {computers}, novice {with_novice}, short-handed {short_handed}, ")?;
                write!(f, "random {clickers}, idle {idle}, {} s", length.get() / SECOND)
            }
        }
    }
}
