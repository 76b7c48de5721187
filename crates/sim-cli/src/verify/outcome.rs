//! What comes of one solution.

use std::fmt::Display;

use core_sim::Tick;
use serde::Serialize;
use tile_core::{Death, Level, Ruleset, Solution, TileGame, Verdict, score::Score};

use crate::wording::{Place, Printable};

#[derive(Debug, Serialize)]
#[serde(tag = "outcome", rename_all = "lowercase")]
pub(super) enum Outcome {
    Won(Win),
    Lost {
        cause: &'static str,
        tick: Tick,
        cell: Place,
        message: String,
    },
    Unfinished {
        tick: Tick,
        cell: Place,
        message: String,
    },
    /// The level or the solution is damaged, or the rules refuse the level.
    Unplayable {
        message: Printable,
    },
    /// It belongs to no level of the set.
    Unmatched,
}

/// A valid solution's time and score (F7).
#[derive(Debug, Serialize)]
pub(super) struct Win {
    pub(super) time: Tick,
    /// The time that the file claims, which need not be the true one (F4.9).
    pub(super) stored_time: Tick,
    pub(super) time_limit: Option<u16>,
    seconds_left: i64,
    pub(super) time_left: String,
    level_bonus: u32,
    time_bonus: u32,
    pub(super) score: u64,
}

impl Win {
    fn new(level: &Level, ruleset: Ruleset, time: Tick, stored_time: Tick) -> Self {
        let score = Score::new(level, time);
        Self {
            time,
            stored_time,
            time_limit: score.time.is_timed().then_some(level.time_limit),
            seconds_left: score.time.seconds(),
            time_left: score.time.precisely(ruleset).to_string(),
            level_bonus: score.level_bonus,
            time_bonus: score.time_bonus,
            score: score.total(),
        }
    }
}

impl Outcome {
    pub(super) fn of(
        level: &Level,
        rules: Ruleset,
        pedantic: bool,
        mut solution: Solution,
    ) -> Self {
        solution.start.pedantic = pedantic;
        match rules {
            Ruleset::Ms => Self::under::<ms_rules::Game>(level, &solution),
            Ruleset::Lynx => Self::under::<lynx_rules::Game>(level, &solution),
        }
    }

    pub(super) fn unplayable(why: impl Display) -> Self {
        Self::Unplayable { message: Printable::of(why) }
    }

    pub(super) const fn win(&self) -> Option<&Win> {
        match self {
            Self::Won(win) => Some(win),
            _ => None,
        }
    }

    /// Why it is not valid, if it is not.
    pub(super) fn failure(&self) -> Option<&dyn Display> {
        match self {
            Self::Won(_) => None,
            Self::Lost { message, .. } | Self::Unfinished { message, .. } => Some(message),
            Self::Unplayable { message } => Some(message),
            Self::Unmatched => Some(&"this solution belongs to no level of the set"),
        }
    }

    fn under<G: TileGame>(level: &Level, solution: &Solution) -> Self {
        match solution.verify::<G>(level) {
            Ok(Verdict::Valid { time }) => {
                Self::Won(Win::new(level, G::RULESET, time, solution.time))
            }
            Ok(Verdict::Lost { death, tick, cell }) => {
                let message = format!("Chip {death} at {cell} on tick {tick}");
                Self::Lost { cause: cause(death), tick, cell: cell.into(), message }
            }
            Ok(Verdict::CutOff { tick, cell }) => {
                let message = format!(
                    "the moves and the stored time run out with Chip at {cell} on tick {tick}"
                );
                Self::Unfinished { tick, cell: cell.into(), message }
            }
            Ok(_) => Self::unplayable("Chip does not reach the exit"),
            Err(why) => Self::unplayable(format!("the {} rules refuse it: {why}", G::RULESET)),
        }
    }
}

/// The words that traces use.
const fn cause(death: Death) -> &'static str {
    match death {
        Death::Drowned => "drowned",
        Death::Burned => "burned",
        Death::Bombed => "bombed",
        Death::Collided => "collided",
        Death::OutOfTime => "timeout",
        _ => "died",
    }
}
