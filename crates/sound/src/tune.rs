//! The list of tunes.

use std::{sync::OnceLock, time::Duration};

use crate::{
    chickens::{FREE_RANGE, HENHOUSE},
    music::{Recording, Score},
};

/// A piece of music, which loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tune {
    /// The funky one, for the title screen and menus.
    Title,
    /// The maddening one, for playing Chickens.
    Whistled,
}

static RECORDINGS: [OnceLock<Recording>; Tune::ALL.len()] =
    [const { OnceLock::new() }; Tune::ALL.len()];

impl Tune {
    /// Every tune.
    pub const ALL: &'static [Self] = &[Self::Title, Self::Whistled];

    /// A name fit for a file.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Whistled => "whistled",
        }
    }

    /// How long it takes to come round.
    pub fn length(self) -> Duration {
        Duration::from_secs_f32(self.score().length())
    }

    /// Whether it goes out of key when time is short.
    pub(crate) const fn drifts(self) -> bool {
        matches!(self, Self::Whistled)
    }

    pub(crate) const fn score(self) -> &'static Score {
        match self {
            Self::Title => &FREE_RANGE,
            Self::Whistled => &HENHOUSE,
        }
    }

    /// Its recording, which is made on first use.
    pub(crate) fn record(self) -> &'static Recording {
        RECORDINGS[self as usize].get_or_init(|| Recording::new(self.score()))
    }

    /// Its recording if that is ready. This never waits, so the audio thread may ask.
    pub(crate) fn recording(self) -> Option<&'static Recording> {
        RECORDINGS[self as usize].get()
    }
}
