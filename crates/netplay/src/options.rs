use std::time::Duration;

use chickens_bot::Bot;
use chickens_sim::Proof;
use core_sim::{Seed, Tick};

use crate::Name;

/// What a host decides for its matches.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The host's own name.
    pub name: Name,
    /// What guests must know to join, or nothing. Letter case and spaces make no difference.
    pub code: String,
    /// The seed of every match, or `None` for a fresh one each time.
    pub seed: Option<Seed>,
    /// Whether everyone plays as fast as they can, and not in real time.
    pub fast: bool,
    /// How long a match stays frozen for one player who has dropped, in all, before the computer
    /// takes their seat. At first, 20 seconds.
    pub patience: Duration,
    /// The [budget](Bot::with_budget) of each computer player.
    pub bot_budget: u64,
    /// The tick at which a match is finished even if the game goes on. At first, and at most,
    /// that of 24 hours.
    pub until: Tick,
}

impl Options {
    /// A game in real time that anybody may join.
    pub const fn new(name: Name) -> Self {
        Self {
            name,
            code: String::new(),
            seed: None,
            fast: false,
            patience: Duration::from_secs(20),
            bot_budget: Bot::DEFAULT_BUDGET,
            until: Proof::LONGEST,
        }
    }
}
