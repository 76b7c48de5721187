//! Snapshots and replays of the three engines.

use core_sim::{DecodeError, Format, Replay, Simulation, Tick};
use tile_core::Ruleset;

use crate::{Cause, Error, source::Source};

/// What a snapshot or a replay is. It has been read through, and is valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Saved {
    /// Its format, which has its name and version.
    pub format: Format,
    /// The rules of the tile game that it is for; none for Chickens.
    pub ruleset: Option<Ruleset>,
    /// Whether it is a replay rather than a snapshot.
    pub is_replay: bool,
    /// The tick at which a snapshot was taken, or a replay ends.
    pub tick: Tick,
}

impl Saved {
    pub(crate) fn parse(source: &Source<'_>) -> Result<Self, Error> {
        let bytes = &source.bytes;
        Self::of::<ms_rules::Game>(bytes, Some(Ruleset::Ms))
            .or_else(|| Self::of::<lynx_rules::Game>(bytes, Some(Ruleset::Lynx)))
            .or_else(|| Self::of::<chickens_sim::Game>(bytes, None))
            .ok_or_else(|| source.error(Cause::OtherEnvelope))?
            .map_err(|error| source.error(error))
    }

    fn of<S: Simulation>(
        bytes: &[u8],
        ruleset: Option<Ruleset>,
    ) -> Option<Result<Self, DecodeError>> {
        let (format, is_replay, tick) = if S::SNAPSHOT.recognises(bytes) {
            (S::SNAPSHOT, false, S::restore(bytes).map(|game| game.tick()))
        } else if S::REPLAY.recognises(bytes) {
            (S::REPLAY, true, Replay::<S>::from_bytes(bytes).map(|replay| replay.end()))
        } else {
            return None;
        };
        Some(tick.map(|tick| Self { format, ruleset, is_replay, tick }))
    }
}
