use core_sim::Tick;
use serde::{Deserialize, Serialize};
use tile_core::{Level, Move, Ruleset, Solution, Start};
use tile_play::Attempt;

/// All the work on one level under one ruleset, as plain data to be stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Notebook {
    /// The routes that are being worked on.
    pub branches: Vec<Branch>,
    /// The place among them of the one in hand.
    pub current: usize,
    /// The moments that have been kept.
    pub states: Vec<SaveState>,
}

/// A route that is being worked on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Branch {
    /// Its name.
    pub name: String,
    /// Its route, and the place in it.
    pub line: Line,
}

/// A route and a place in it, as they once were. No later edit changes it.
pub type SaveState = Branch;

/// A route that need not win, and a place in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// How the game starts.
    pub start: Start,
    /// The moves, in order.
    pub moves: Vec<Move>,
    /// The ticks that it takes, with any waits at its end.
    pub length: Tick,
    /// The ticks that have been played.
    pub at: Tick,
}

impl Line {
    /// A solution's moves, up to the tick that decides its game or else to its stored time.
    pub fn of(solution: &Solution, level: &Level, ruleset: Ruleset) -> Self {
        let Solution { start, moves, time, .. } = solution.clone();
        let stored = moves.last().map_or(time, |last| time.max(last.tick.next()));
        let decided =
            Attempt::of_solution(level, ruleset, solution).ok().and_then(|mut attempt| {
                while attempt.status().is_playing() && attempt.play_on(&mut ()) {}
                Some(attempt.tick()).filter(|_| !attempt.status().is_playing())
            });
        let length = decided.unwrap_or(stored);
        let moves = moves.into_iter().take_while(|it| it.tick < length).collect();
        Self { start, moves, length, at: Tick::ZERO }
    }

    /// The same line at another tick.
    pub fn at(self, tick: Tick) -> Self {
        Self { at: tick.min(self.length), ..self }
    }

    pub(super) fn solution(&self, time: Tick) -> Solution {
        Solution::new(self.start, self.moves.clone(), time)
    }

    pub(super) fn plays_like(&self, other: &Self) -> bool {
        (self.start, &self.moves, self.length) == (other.start, &other.moves, other.length)
    }
}
