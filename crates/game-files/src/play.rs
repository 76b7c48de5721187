//! What files need of the engines: a route has no stored time, and its clicks depend on the view.

use core_sim::Tick;
use tile_core::{Command, Level, Ruleset, Solution, Start, Verdict, route::Route};

use crate::Cause;

/// Evaluates `$call` with `$game` naming the engine of a ruleset.
macro_rules! under {
    ($ruleset:expr, $game:ident => $call:expr) => {
        match $ruleset {
            Ruleset::Ms => {
                type $game = ms_rules::Game;
                $call.map_err(|refusal| Cause::Refused(refusal.to_string()))
            }
            Ruleset::Lynx => {
                type $game = lynx_rules::Game;
                $call.map_err(|refusal| Cause::Refused(refusal.to_string()))
            }
        }
    };
}

pub(crate) fn follow(route: &Route, level: &Level, start: Start) -> Result<Solution, Cause> {
    under!(route.ruleset(), Game => route.solution_on::<Game>(level, start))
}

/// The true time of a solution that wins.
pub(crate) fn winning_time(ruleset: Ruleset, level: &Level, solution: &Solution) -> Option<Tick> {
    match under!(ruleset, Game => solution.verify::<Game>(level)) {
        Ok(Verdict::Valid { time }) => Some(time),
        _ => None,
    }
}

/// The same game with only the kind of click that a TWS file holds.
pub(crate) fn with_relative_clicks(
    ruleset: Ruleset,
    level: &Level,
    solution: Solution,
) -> Result<Solution, Cause> {
    if solution.moves.iter().any(|step| matches!(step.command, Command::Click(_))) {
        under!(ruleset, Game => solution.recorded::<Game>(level))
    } else {
        Ok(solution)
    }
}
