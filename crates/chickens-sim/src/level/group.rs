//! Levels that are played in order.

use alloc::{collections::BTreeMap, vec::Vec};

use core_sim::Replay;
use serde::{Deserialize, Serialize};

use crate::{Draft, Fault, Game, Lock, Proof, Title};

/// Levels that are played in order, all by the same number of players (C9.1).
///
/// It is read from the text format with [`str::parse`], and written with `to_string`. The text of
/// a single level is a group of one. [`to_bytes`](Self::to_bytes) packs it as a group file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Group {
    /// Its name, or nothing.
    pub title: Title,
    /// Who made it, or nothing.
    pub author: Title,
    /// What keeps it from being edited, if anything. A locked group plays as any other.
    pub lock: Option<Lock>,
    /// Its levels, which may be unfinished.
    pub levels: Vec<Draft>,
    /// The replays that are meant to win them, by the level's index. Only its [proof](Self::proof)
    /// shows that one does. Whoever moves a level must move its replay.
    pub replays: BTreeMap<usize, Replay<Game>>,
}

/// One thing that is wrong with a [`Group`]. Levels are counted from 0, and from 1 in messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GroupFault {
    /// It has no levels.
    #[error("the group has no levels")]
    Empty,
    /// A level cannot be played.
    #[error("level {}: {fault}", level + 1)]
    Level {
        /// Which.
        level: usize,
        /// Why.
        fault: Fault,
    },
    /// A level is not for as many players as the first.
    #[error("level {} is not for the same number of players as level 1", level + 1)]
    PlayersDiffer {
        /// Which.
        level: usize,
    },
    /// Two levels have one password, letter case aside.
    #[error("level {} has the same password as level {}", level + 1, earlier + 1)]
    SamePassword {
        /// The later one.
        level: usize,
        /// The earlier one.
        earlier: usize,
    },
}

/// A group of one.
impl From<Draft> for Group {
    fn from(level: Draft) -> Self {
        Self { levels: [level].into(), ..Self::default() }
    }
}

impl Group {
    /// What the replay of the level at this index shows: see [`Proof::of`].
    pub fn proof(&self, level: usize) -> Proof {
        let replay = self.replays.get(&level);
        self.levels.get(level).map_or(Proof::Missing, |draft| Proof::of(draft, replay))
    }

    /// All that is wrong with the group and its levels, level by level.
    pub fn faults(&self) -> Vec<GroupFault> {
        let Some(first) = self.levels.first() else { return [GroupFault::Empty].into() };
        let mut faults = Vec::new();
        let mut passwords = BTreeMap::new();
        for (level, draft) in self.levels.iter().enumerate() {
            if draft.players != first.players {
                faults.push(GroupFault::PlayersDiffer { level });
            }
            let earlier = *passwords.entry(draft.password.to_lowercase()).or_insert(level);
            if earlier != level && !draft.password.is_empty() {
                faults.push(GroupFault::SamePassword { level, earlier });
            }
            faults
                .extend(draft.faults().into_iter().map(|fault| GroupFault::Level { level, fault }));
        }
        faults
    }
}
