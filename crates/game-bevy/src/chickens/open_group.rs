use bevy::prelude::*;
use chickens_sim::{Draft, Level};

use crate::course::Course;

/// The group that is being played.
#[derive(Resource, Debug)]
pub(crate) struct OpenGroup {
    pub(crate) course: Course<Stage>,
}

#[derive(Debug)]
pub(crate) struct Stage {
    /// Counted from 1.
    pub(crate) number: u16,
    pub(super) title: String,
    /// The level, or why it cannot be played.
    pub(crate) level: Result<Level, String>,
}

impl OpenGroup {
    /// `None` if the group has no levels.
    pub(crate) fn new(title: &str, drafts: impl IntoIterator<Item = Draft>) -> Option<Self> {
        let stage = |(number, draft): (u16, Draft)| Stage {
            number,
            title: draft.title.to_string(),
            level: check(draft),
        };
        let stages = (1..=u16::MAX).zip(drafts).map(stage);
        Some(Self { course: Course::new(title.into(), stages.collect())? })
    }
}

fn check(draft: Draft) -> Result<Level, String> {
    if draft.players > 1 {
        return Err(format!("it is for {} players, and this game seats one", draft.players));
    }
    Level::new(draft).map_err(|unplayable| unplayable.to_string())
}
