//! Playing a tile solution back under a ruleset that is chosen while the program runs.

use core_sim::Tick;
use tile_core::{Level, Ruleset, Solution, TileGame, Verdict, limits};

/// The time in which `solution` wins, or what happens instead.
pub(crate) fn true_time(
    level: &Level,
    ruleset: Ruleset,
    solution: &Solution,
) -> Result<Tick, String> {
    let Solution { moves, time, .. } = solution;
    // Playback would wait for such a move until the last tick that a game can have.
    if let Some([_, late]) = moves.array_windows().find(|[a, b]| b.tick <= a.tick) {
        return Err(format!("the move on tick {} is out of order", late.tick));
    }
    if moves.last().map_or(*time, |last| last.tick.max(*time)).get() > limits::TICKS {
        return Err(format!("its length is over the limit of {} ticks", limits::TICKS));
    }
    match ruleset {
        Ruleset::Ms => time_in::<ms_rules::Game>(level, solution),
        Ruleset::Lynx => time_in::<lynx_rules::Game>(level, solution),
    }
}

fn time_in<G: TileGame>(level: &Level, solution: &Solution) -> Result<Tick, String> {
    match solution.verify::<G>(level) {
        Ok(Verdict::Valid { time }) => Ok(time),
        Ok(Verdict::Lost { death, tick, cell }) => {
            Err(format!("Chip {death} at {cell} on tick {tick}"))
        }
        Ok(Verdict::CutOff { tick, cell }) => {
            Err(format!("the moves run out with Chip at {cell} on tick {tick}"))
        }
        Ok(_) => Err("Chip does not reach the exit".into()),
        Err(refusal) => Err(format!("the {} rules refuse the level: {refusal}", G::RULESET)),
    }
}

/// The same game as Tile World would record it, unless the rules refuse the level.
pub(crate) fn recorded(level: &Level, ruleset: Ruleset, solution: &Solution) -> Option<Solution> {
    match ruleset {
        Ruleset::Ms => solution.recorded::<ms_rules::Game>(level).ok(),
        Ruleset::Lynx => solution.recorded::<lynx_rules::Game>(level).ok(),
    }
}
