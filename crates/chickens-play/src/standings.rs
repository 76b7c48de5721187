use std::cmp::Reverse;

use chickens_sim::{Game, Goal, Level, Outcome, Players};
use core_sim::Simulation;

/// How some players are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Who they are.
    pub players: Players,
    /// Their fowl that are home.
    pub home: u64,
    /// Their fowl and eggs that are in play, or still to come.
    pub in_play: u64,
    /// Whether they have won, alone or in a draw.
    pub has_won: bool,
}

impl Standing {
    /// That of a side, or of one player.
    pub fn of(game: &Game, players: Players) -> Self {
        let censuses = players.iter().map(|player| game.census(player.species()));
        let winners = match game.status().outcome() {
            Some(Outcome::Won(winners) | Outcome::Drawn(winners)) => winners,
            _ => Players::NONE,
        };
        Self {
            players,
            home: censuses.clone().map(|it| it.home).sum(),
            in_play: censuses.map(|it| it.fowl + it.eggs + it.to_come).sum(),
            has_won: !winners.intersection(players).is_empty(),
        }
    }

    /// Every side's, from the best down.
    pub fn ranked(game: &Game) -> Vec<Self> {
        let sides = game.level().draft().sides().into_iter();
        let mut standings: Vec<_> = sides.map(|side| Self::of(game, side)).collect();
        standings.sort_by_key(|it| Reverse((it.has_won, it.home, it.in_play)));
        standings
    }
}

/// What the players of a level are trying to do, in a line (C9.2).
pub fn aim(level: &Level) -> String {
    let target = level.target().unwrap_or(0);
    match level.goal() {
        Goal::Target => format!("Together, get {target} home"),
        Goal::Race => format!("The first to get {target} home wins"),
        Goal::MostHome => "The most home when time is up wins".into(),
        Goal::LastLeft => "The last with a bird left wins".into(),
        _ => "Play as you like".into(),
    }
}
