//! A level that has been checked and compiled.

use alloc::sync::Arc;
use core::fmt;

use core_sim::Digest;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::faults::Unplayable;
use crate::{Draft, Goal, TICKS_PER_SECOND, graph::Graph};

/// A level that can be played. Clones share one copy, as do all its games.
#[derive(Clone)]
pub struct Level(Arc<Compiled>);

struct Compiled {
    draft: Draft,
    debug: bool,
    digest: Digest,
    graph: Graph,
}

impl Level {
    /// Checks a draft for play.
    ///
    /// # Errors
    /// If it has any [faults](Draft::faults).
    pub fn new(draft: Draft) -> Result<Self, Unplayable> {
        Self::check(draft, false)
    }

    /// Checks a draft for a debug run, which plays it as a sandbox (C2.7).
    ///
    /// # Errors
    /// If it has faults other than being [unfinished](crate::FaultKind::is_unfinished).
    pub fn debug(draft: Draft) -> Result<Self, Unplayable> {
        Self::check(draft, true)
    }

    fn check(draft: Draft, debug: bool) -> Result<Self, Unplayable> {
        let mut faults = draft.faults();
        faults.retain(|fault| !(debug && fault.kind.is_unfinished()));
        if !faults.is_empty() {
            return Err(Unplayable(faults));
        }
        let (digest, graph) = (Digest::of(&(&draft, debug)), Graph::compile(&draft));
        Ok(Self(Arc::new(Compiled { draft, debug, digest, graph })))
    }

    /// The level as its author made it: its blocks, its title and all its settings.
    pub fn draft(&self) -> &Draft {
        &self.0.draft
    }

    /// A fingerprint of all that is in the draft, and of whether this is a debug run.
    pub fn digest(&self) -> Digest {
        self.0.digest
    }

    /// The goal in force, which in a debug run is [`Goal::Sandbox`].
    pub fn goal(&self) -> Goal {
        if self.0.debug { Goal::Sandbox } else { self.draft().goal }
    }

    /// How many fowl must get home, if the goal has a target.
    pub fn target(&self) -> Option<u32> {
        self.goal().has_target().then_some(self.draft().target)
    }

    /// How many ticks a game lasts at most, if there is a clock.
    pub fn time_limit(&self) -> Option<u64> {
        let seconds = self.draft().seconds.filter(|_| self.goal() != Goal::Sandbox)?;
        Some(u64::from(seconds) * u64::from(TICKS_PER_SECOND))
    }

    /// The most objects that there may be at once (C7).
    pub fn object_limit(&self) -> u32 {
        self.draft().object_limit.unwrap_or(4 * self.draft().grid.size().area())
    }

    pub(crate) fn graph(&self) -> &Graph {
        &self.0.graph
    }
}

impl TryFrom<Draft> for Level {
    type Error = Unplayable;

    fn try_from(draft: Draft) -> Result<Self, Unplayable> {
        Self::new(draft)
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.0.debug == other.0.debug && self.draft() == other.draft())
    }
}

impl Eq for Level {}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Level")
            .field("title", &self.draft().title)
            .field("digest", &self.digest())
            .finish_non_exhaustive()
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.draft(), self.0.debug).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (draft, debug) = Deserialize::deserialize(deserializer)?;
        Self::check(draft, debug).map_err(D::Error::custom)
    }
}
