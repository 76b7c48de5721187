//! Levels with the inputs to play on them.

use std::hint::black_box;

use core_sim::{Replay, Simulation};
use tile_core::TileGame;

/// Levels of one engine, each with a replay.
#[derive(Clone, Debug)]
pub struct Recordings<S: Simulation>(Vec<(S::Level, Replay<S>)>);

impl<S: Simulation> Recordings<S> {
    /// Each level, and what is played on it.
    pub fn games(&self) -> &[(S::Level, Replay<S>)] {
        &self.0
    }

    /// Sets up and plays each level that the rules accept, and counts the ticks.
    pub fn play(&self) -> u64 {
        let games = self.0.iter().filter_map(|(level, replay)| replay.play(level, &mut ()).ok());
        games.map(|game| black_box(&game).tick().get()).sum()
    }

    /// Each game that the rules accept, as it is halfway through its replay.
    pub fn halfway(&self) -> impl Iterator<Item = S> {
        self.0.iter().filter_map(|(level, replay)| {
            let mut game = S::new(level, replay.start()).ok()?;
            replay.advance(&mut game, replay.end().earlier_by(replay.end().get() / 2), &mut ());
            Some(game)
        })
    }
}

impl<G: TileGame> Recordings<G> {
    /// The solutions of the built-in packs under the rules of `G`.
    pub fn built_in_tiles() -> Self {
        let packs = builtin_levels::tiles::packs();
        let solved = packs.iter().flat_map(|pack| {
            pack.levels.iter().enumerate().filter_map(|(index, level)| {
                Some((level.clone(), pack.solution(index, G::RULESET)?.to_replay()))
            })
        });
        solved.collect()
    }
}

impl Recordings<chickens_sim::Game> {
    /// The replays of the built-in groups.
    pub fn built_in_chickens() -> Self {
        let levels = builtin_levels::chickens::groups().into_iter().flat_map(|group| group.levels);
        levels.map(|solved| (solved.level, solved.replay)).collect()
    }
}

impl<S: Simulation> FromIterator<(S::Level, Replay<S>)> for Recordings<S> {
    fn from_iter<I: IntoIterator<Item = (S::Level, Replay<S>)>>(games: I) -> Self {
        Self(games.into_iter().collect())
    }
}
