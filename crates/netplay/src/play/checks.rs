//! The digests that peers compare.

use std::collections::VecDeque;

use chickens_sim::Game;
use core_sim::{Digest, Simulation, Tick};
use serde::{Deserialize, Serialize};

use crate::limits::MAX_DELAY;

/// The fewest ticks between two checks.
const INTERVAL: u64 = 60;
/// A digest costs as much as the game has blocks and objects. A large game is checked so seldom
/// that this many of them fall to each tick.
const ITEMS_PER_TICK: u64 = 256;
/// No peer is ever this many ticks from hearing how a check came out.
const KEPT_FOR: u64 = 4 * MAX_DELAY;

/// The digest of a game at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Check {
    /// How many ticks had been played.
    pub tick: Tick,
    /// The game's digest then.
    pub digest: Digest,
}

impl Check {
    pub(crate) fn of(game: &Game) -> Self {
        Self { tick: game.tick(), digest: game.digest() }
    }
}

/// The latest checks, each with its game in case that is needed as evidence.
#[derive(Debug)]
pub(crate) struct Checks {
    next: Tick,
    recent: VecDeque<(Check, Game)>,
}

impl Checks {
    pub(super) const fn new(next: Tick) -> Self {
        Self { next, recent: VecDeque::new() }
    }

    pub(super) const fn next(&self) -> Tick {
        self.next
    }

    /// Checks the game if it is time to. Peers that agree on one check agree on when the next is.
    pub(super) fn follow(&mut self, game: &Game, is_last: bool) {
        let now = game.tick();
        self.recent.retain(|(check, _)| now.since(check.tick) < KEPT_FOR);
        if (now >= self.next || is_last) && self.first_from(now).is_none() {
            let items = game.population() + game.level().draft().grid.blocks().len() as u64;
            self.next = now + INTERVAL.max(items / ITEMS_PER_TICK);
            self.recent.push_back((Check::of(game), game.clone()));
        }
    }

    /// The first check on or after `tick`.
    pub(crate) fn first_from(&self, tick: Tick) -> Option<Check> {
        self.recent.iter().map(|&(check, _)| check).find(|check| check.tick >= tick)
    }

    pub(super) fn game_at(&self, tick: Tick) -> Option<&Game> {
        self.recent.iter().find(|(check, _)| check.tick == tick).map(|(_, game)| game)
    }
}
