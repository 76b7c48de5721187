use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{DecodeError, Simulation, Sink, Tick};

/// All that it takes to play a game again on the same level: how it started, and every input.
///
/// Only the ticks on which the players did something take up room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "", try_from = "Unchecked<S>")]
pub struct Replay<S: Simulation> {
    start: S::Start,
    end: Tick,
    /// In rising order of tick, all before `end`, and none the default.
    inputs: Vec<(Tick, S::Input)>,
}

impl<S: Simulation> Replay<S> {
    /// A replay of no ticks.
    pub const fn new(start: S::Start) -> Self {
        Self { start, end: Tick::ZERO, inputs: Vec::new() }
    }

    /// The start parameters.
    pub const fn start(&self) -> &S::Start {
        &self.start
    }

    /// The first tick that is not recorded, which is also the number that are.
    pub const fn end(&self) -> Tick {
        self.end
    }

    /// The ticks on which the players did something, in order, with what they did.
    pub fn inputs(&self) -> impl DoubleEndedIterator<Item = (Tick, &S::Input)> + ExactSizeIterator {
        self.inputs.iter().map(|(tick, input)| (*tick, input))
    }

    /// What the players did on `tick`, if anything.
    pub fn input(&self, tick: Tick) -> Option<&S::Input> {
        let (found, input) = self.inputs.get(self.count_before(tick))?;
        (*found == tick).then_some(input)
    }

    /// Makes `input` the last one: it replaces whatever was recorded for `tick` and later.
    pub fn record(&mut self, tick: Tick, input: S::Input) {
        self.set_end(tick);
        self.end = tick.next();
        if input != S::Input::default() && tick < self.end {
            self.inputs.push((tick, input));
        }
    }

    /// Cuts the replay short, or lengthens it with ticks on which nobody does anything.
    pub fn set_end(&mut self, end: Tick) {
        if end < self.end {
            self.inputs.truncate(self.count_before(end));
        }
        self.end = end;
    }

    /// Plays the replay on `level`, to its end or until the game is over.
    ///
    /// # Errors
    /// If the rules refuse the level.
    pub fn play(&self, level: &S::Level, events: &mut impl Sink<S::Event>) -> Result<S, S::Error> {
        let mut state = S::new(level, &self.start)?;
        self.advance(&mut state, self.end, events);
        Ok(state)
    }

    /// Plays `state` on with the recorded inputs, until its next tick is `until` or it is over.
    /// Past the replay's end nobody does anything.
    pub fn advance(&self, state: &mut S, until: Tick, events: &mut impl Sink<S::Event>) {
        let inputs = &self.inputs[self.count_before(state.tick())..];
        for (tick, input) in inputs.iter().take_while(|(tick, _)| *tick < until) {
            state.wait_until(*tick, events);
            if state.status().is_over() {
                return;
            }
            state.step(input, events);
        }
        state.wait_until(until, events);
    }

    /// The replay in the game's [replay format](Simulation::REPLAY).
    pub fn to_bytes(&self) -> Vec<u8> {
        S::REPLAY.encode(self)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// # Errors
    /// If the bytes are damaged, of another format or version, or not a valid replay.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        S::REPLAY.decode(bytes)
    }

    fn count_before(&self, tick: Tick) -> usize {
        self.inputs.partition_point(|(recorded, _)| *recorded < tick)
    }
}

#[derive(Deserialize)]
#[serde(bound = "")]
struct Unchecked<S: Simulation> {
    start: S::Start,
    end: Tick,
    inputs: Vec<(Tick, S::Input)>,
}

impl<S: Simulation> TryFrom<Unchecked<S>> for Replay<S> {
    type Error = &'static str;

    fn try_from(Unchecked { start, end, mut inputs }: Unchecked<S>) -> Result<Self, Self::Error> {
        if !inputs.is_sorted_by(|(a, _), (b, _)| a < b) {
            return Err("its inputs are out of order");
        }
        if inputs.last().is_some_and(|(tick, _)| *tick >= end) {
            return Err("it has an input after its end");
        }
        inputs.retain(|(_, input)| *input != S::Input::default());
        Ok(Self { start, end, inputs })
    }
}
