//! Playing a solution's route under the other ruleset.
//!
//! The two clocks differ, so the same keys on the same ticks would soon mean something else. A route
//! is therefore taken as its moves: the steps that Chip chooses to make, each from its own cell.
//! Under the other rules he makes each on its tick or as soon after as he can, and waits up to a
//! second for a way that is barred. A step off a force floor may come early, since he cannot wait
//! there.
//!
//! Monsters set off one move later under the MS rules, so a route that fails is tried again with
//! that allowed for. The try that gets further is the one reported.

mod diagnosis;
mod follow;
mod monsters;
mod moves;
mod parting;

use core_sim::{Simulation, Tick};
pub use parting::{Cause, Delay, Mishap, Obstacle, Parting};
use tile_core::{Level, Ruleset, Solution, TileGame, Verdict};

use self::{diagnosis::Case, follow::Run};
use crate::InvalidLevel;

/// The ticks by which monsters set off later under the MS rules (M4.2, L5).
const HEAD_START: i64 = 4;

/// What comes of a route under the other ruleset.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Comparison {
    /// It wins there too.
    Wins {
        /// Its time under its own rules.
        own_time: Tick,
        /// The route as a solution for the other rules, with its time there.
        solution: Solution,
    },
    /// It does not.
    Parts {
        /// Where and why.
        parting: Parting,
        /// The route under the other rules, as far as it gets.
        solution: Solution,
    },
    /// The Lynx rules refuse the level.
    Refused(InvalidLevel),
    /// It does not even win under its own rules.
    NoWin,
}

/// The ruleset that `ruleset` is compared with.
pub const fn other(ruleset: Ruleset) -> Ruleset {
    match ruleset {
        Ruleset::Ms => Ruleset::Lynx,
        Ruleset::Lynx => Ruleset::Ms,
    }
}

/// Plays the route of a `solution` for `ruleset` under the [`other`] one, from the same start.
pub fn route(level: &Level, ruleset: Ruleset, solution: &Solution) -> Comparison {
    let Ok(ms) = ms_rules::Game::new(level, &solution.start);
    match (lynx_rules::Game::new(level, &solution.start), ruleset) {
        (Err(why), _) => Comparison::Refused(why),
        (Ok(lynx), Ruleset::Ms) => between(level, solution, &ms, &lynx, -HEAD_START),
        (Ok(lynx), Ruleset::Lynx) => between(level, solution, &lynx, &ms, HEAD_START),
    }
}

/// `own` and `other` are before their first tick. `shift` keeps Chip in step with the monsters.
fn between<A: TileGame, B: TileGame>(
    level: &Level,
    original: &Solution,
    own: &A,
    other: &B,
    shift: i64,
) -> Comparison {
    let Ok(Verdict::Valid { time: own_time }) = original.verify::<A>(level) else {
        return Comparison::NoWin;
    };
    let moves = moves::of(own.clone(), original);
    let follow = |shift| Run::following(other.clone(), &moves, own_time, shift);
    let mut run = follow(0);
    if run.win().is_none() {
        let second = follow(shift);
        if second.win().is_some() || second.made.len() >= run.made.len() {
            run = second;
        }
    }
    let solution = run.solution(original.start);
    if run.win().is_some() {
        return Comparison::Wins { own_time, solution };
    }
    let case = Case {
        level,
        own: (own, original),
        other: (other, &solution),
        moves: &moves,
        own_time,
        run: &run,
    };
    Comparison::Parts { parting: case.parting(), solution }
}
