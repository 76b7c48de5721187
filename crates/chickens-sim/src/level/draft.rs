//! A level as its author edits it.

use alloc::vec::Vec;

use core_sim::Seed;
use serde::{Deserialize, Serialize};

use crate::{
    Backdrop, FlybyPoint, Grid, Hint, Label, Player, Players, Scheme, Scrolling, Title,
    names::named_enum,
};

/// A level that can be changed freely and may be unfinished.
///
/// [`faults`](Self::faults) lists what stands between it and a playable [`Level`](crate::Level).
/// It is read from the text format with [`str::parse`], and written with `to_string`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Draft {
    /// Its name.
    pub title: Title,
    /// The word that opens it, or nothing.
    pub password: Label,
    /// Advice for the player, or nothing.
    pub hint: Hint,
    /// How many play it, from 1 to 8.
    pub players: u8,
    /// Who plays together. A player who is in no team plays alone.
    pub teams: Vec<Players>,
    /// What the players try to do.
    pub goal: Goal,
    /// How many fowl must get home, for the goals that have a target.
    pub target: u32,
    /// The time limit in seconds, if there is one.
    pub seconds: Option<u32>,
    /// The seed of every attempt, or `None` for a fresh one each time (C1.2).
    pub seed: Option<Seed>,
    /// The object limit, or `None` for four to each square (C7).
    pub object_limit: Option<u32>,
    /// The colours of its pipes.
    pub scheme: Scheme,
    /// What is seen behind them.
    pub backdrop: Backdrop,
    /// How the view may move.
    pub scrolling: Scrolling,
    /// The places to show before play begins, in order.
    pub flyby: Vec<FlybyPoint>,
    /// Its blocks.
    pub grid: Grid,
}

named_enum! {
    /// What the players try to do (C8, C9.2).
    #[non_exhaustive]
    pub enum Goal {
        /// All reach one target together. This is the one-player game.
        Target = "target",
        /// The first team to the target wins.
        Race = "race",
        /// The team with most fowl home when time runs out wins.
        MostHome = "most-home",
        /// The last team with a fowl or an egg left wins.
        LastLeft = "last-left",
        /// Nothing: there is no clock, no win and no loss, and pipes may be open (C2.7).
        Sandbox = "sandbox",
    }
}

impl Goal {
    /// Whether teams play against each other.
    pub const fn is_rival(self) -> bool {
        matches!(self, Self::Race | Self::MostHome | Self::LastLeft)
    }

    /// Whether it is met by getting the target number of fowl home.
    pub const fn has_target(self) -> bool {
        matches!(self, Self::Target | Self::Race)
    }
}

impl Draft {
    /// The highest object limit that a level may set.
    pub const MAX_OBJECT_LIMIT: u32 = 1 << 24;

    /// A level with these settings and other blocks. Its own blocks are not copied.
    pub fn with_grid(&self, grid: Grid) -> Self {
        Self {
            title: self.title.clone(),
            password: self.password.clone(),
            hint: self.hint.clone(),
            teams: self.teams.clone(),
            flyby: self.flyby.clone(),
            grid,
            ..*self
        }
    }

    /// Every team that takes part, lone players included, in the order of their first seats.
    pub fn sides(&self) -> Vec<Players> {
        let everyone = Players::first(self.players);
        let mut sides: Vec<Players> = Vec::new();
        for player in everyone.iter() {
            if !sides.iter().any(|side| side.contains(player)) {
                sides.push(self.team_of(player).intersection(everyone));
            }
        }
        sides
    }

    fn team_of(&self, player: Player) -> Players {
        self.teams.iter().copied().find(|team| team.contains(player)).unwrap_or(player.into())
    }
}

/// An empty screen for one player, who has two minutes to get one chicken home.
impl Default for Draft {
    fn default() -> Self {
        Self {
            title: Title::default(),
            password: Label::default(),
            hint: Hint::default(),
            players: 1,
            teams: Vec::new(),
            goal: Goal::Target,
            target: 1,
            seconds: Some(120),
            seed: None,
            object_limit: None,
            scheme: Scheme::default(),
            backdrop: Backdrop::default(),
            scrolling: Scrolling::default(),
            flyby: Vec::new(),
            grid: Grid::default(),
        }
    }
}
