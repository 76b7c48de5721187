//! What `info` says of a snapshot or a replay.

use std::fmt;

use core_sim::{Format, Tick};
use game_files::Saved;
use serde::Serialize;

use super::field;
use crate::wording::Rules;

#[derive(Serialize)]
pub(super) struct SavedInfo {
    holds: &'static str,
    version: u16,
    ruleset: Option<Rules>,
    ticks: Option<Tick>,
}

impl SavedInfo {
    pub(super) fn new(saved: Saved) -> Self {
        Self {
            holds: saved.format.name(),
            version: saved.format.version(),
            ruleset: saved.ruleset.map(Rules::from),
            ticks: Some(saved.tick),
        }
    }

    /// A file of the data folder.
    pub(super) const fn stored(format: Format) -> Self {
        Self { holds: format.name(), version: format.version(), ruleset: None, ticks: None }
    }
}

impl fmt::Display for SavedInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        field(f, "Holds", Some(self.holds))?;
        field(f, "Version", Some(self.version))?;
        field(f, "Rules", self.ruleset)?;
        field(f, "Ticks", self.ticks)
    }
}
