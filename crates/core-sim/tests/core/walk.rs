//! A toy game in which every input and every draw leaves its mark.

use std::{cell::Cell, convert::Infallible};

use core_sim::{Format, Pcg, Seed, Simulation, Sink, Status, Tick};
use proptest::{collection::vec, prelude::*};
use serde::{Deserialize, Serialize};
use testkit::laws::Case;

thread_local! {
    static STEPS: Cell<u64> = const { Cell::new(0) };
}

/// How many ticks `work` plays.
pub(crate) fn steps_taken(work: impl FnOnce()) -> u64 {
    let before = STEPS.get();
    work();
    STEPS.get() - before
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Walk {
    tick: Tick,
    length: u64,
    trail: u32,
    chance: Pcg,
}

impl Walk {
    pub(crate) const FOOTPRINT: usize = 100;
}

impl Simulation for Walk {
    /// The ticks that the game lasts.
    type Level = u64;
    type Start = Seed;
    type Input = u8;
    type Event = u8;
    type Outcome = ();
    type Error = Infallible;

    const SNAPSHOT: Format = Format::new("walk snapshot", *b"WLKS", 1);
    const REPLAY: Format = Format::new("walk replay", *b"WLKR", 1);

    fn new(length: &u64, seed: &Seed) -> Result<Self, Infallible> {
        Ok(Self { tick: Tick::ZERO, length: *length, trail: 0, chance: Pcg::new(*seed, 0) })
    }

    fn step(&mut self, input: &u8, events: &mut impl Sink<u8>) {
        if self.status().is_over() {
            return;
        }
        STEPS.set(STEPS.get() + 1);
        self.trail = self.trail.rotate_left(5) ^ self.chance.draw() ^ u32::from(*input);
        self.tick = self.tick.next();
        events.emit(*input);
    }

    fn tick(&self) -> Tick {
        self.tick
    }

    fn status(&self) -> Status<()> {
        if self.tick.get() < self.length { Status::Playing } else { Status::Over(()) }
    }

    fn footprint(&self) -> usize {
        Self::FOOTPRINT
    }
}

proptest! {
    #![proptest_config(testkit::seeded(200))]

    #[test]
    fn obeys_the_laws(
        length in 0..300u64,
        seed in any::<u64>(),
        inputs in vec(0..3u8, 0..200),
        stops in vec(any::<usize>(), 1..8),
        damage in vec(any::<(usize, u8)>(), 1..4),
    ) {
        let case = Case::<Walk> { level: &length, start: &Seed::new(seed), inputs: &inputs };
        prop_assert!(case.same_inputs_give_same_digests());
        prop_assert!(case.snapshot_plays_on_identically(stops[0]));
        prop_assert!(case.rewinding_equals_replaying(&stops));
        prop_assert!(case.forged_snapshot_never_panics(stops[0], &damage));
    }
}
