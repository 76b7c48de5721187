use alloc::vec::Vec;
use core::{error::Error, fmt::Debug};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{DecodeError, Digest, Format, Sink, Tick};

/// A game that is a pure function of its level, its start parameters and its inputs.
///
/// A value of the type is the game's whole state. Implementations promise that:
///
/// - no level and no input makes them panic or loop for ever;
/// - the serde form is canonical: equal states serialise alike, whatever their memory layout and
///   however they were reached;
/// - deserialising validates, so that what it returns keeps these promises too.
pub trait Simulation: Clone + Eq + Debug + Send + Sync + Serialize + DeserializeOwned {
    /// What a game is played on.
    type Level;
    /// All else that is settled before the first tick, such as the seed.
    type Start: Clone + Eq + Debug + Send + Sync + Serialize + DeserializeOwned;
    /// What the players do in one tick. The default value is to do nothing.
    type Input: Clone + Default + Eq + Debug + Send + Sync + Serialize + DeserializeOwned;
    /// Something that happened in a tick.
    type Event;
    /// How a game turned out.
    type Outcome: Copy + Eq + Debug;
    /// Why a level cannot be played.
    type Error: Error;

    /// The format of [`snapshot`](Self::snapshot)s.
    const SNAPSHOT: Format;
    /// The format of stored [`Replay`](crate::Replay)s.
    const REPLAY: Format;

    /// The state before the first tick.
    ///
    /// # Errors
    /// If the rules refuse the level.
    fn new(level: &Self::Level, start: &Self::Start) -> Result<Self, Self::Error>;

    /// Plays one tick. Once the game is [over](Status::Over) this changes nothing.
    fn step(&mut self, input: &Self::Input, events: &mut impl Sink<Self::Event>);

    /// Plays ticks on which nobody does anything, until the next one is `until` or the game is
    /// over. The result and the events are those of so many [`step`](Self::step)s, but an engine
    /// may pass over a stretch in which nothing happens all at once.
    #[inline]
    fn wait_until(&mut self, until: Tick, events: &mut impl Sink<Self::Event>) {
        let nothing = Self::Input::default();
        while self.tick() < until && !self.status().is_over() {
            self.step(&nothing, events);
        }
    }

    /// The tick that [`step`](Self::step) plays next, which is also the number played so far.
    fn tick(&self) -> Tick;

    /// Whether the game goes on, and how it turned out.
    fn status(&self) -> Status<Self::Outcome>;

    /// Roughly how many bytes a clone takes, not counting what clones share.
    fn footprint(&self) -> usize;

    /// A fingerprint of the state that is the same on every platform.
    fn digest(&self) -> Digest {
        Digest::of(self)
    }

    /// The whole state as bytes, for [`restore`](Self::restore).
    fn snapshot(&self) -> Vec<u8> {
        Self::SNAPSHOT.encode(self)
    }

    /// The state that a [`snapshot`](Self::snapshot) was taken of.
    ///
    /// # Errors
    /// If the bytes are damaged, of another format or version, or not a state of this game.
    fn restore(snapshot: &[u8]) -> Result<Self, DecodeError> {
        Self::SNAPSHOT.decode(snapshot)
    }
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Status<O> {
    /// The outcome is open.
    Playing,
    /// The outcome is known but ticks are still played, for an animation or for a better score.
    Decided(O),
    /// No more ticks are played.
    Over(O),
}

impl<O> Status<O> {
    /// The outcome, once it is known.
    pub fn outcome(self) -> Option<O> {
        match self {
            Self::Playing => None,
            Self::Decided(outcome) | Self::Over(outcome) => Some(outcome),
        }
    }

    /// Whether the outcome is still open.
    pub const fn is_playing(&self) -> bool {
        matches!(self, Self::Playing)
    }

    /// Whether the last tick has been played.
    pub const fn is_over(&self) -> bool {
        matches!(self, Self::Over(_))
    }
}
