//! What every [`Simulation`] must obey, whatever its level and inputs.
//!
//! Each law passes over a level that the rules refuse, and says whether it played.

use core_sim::{Digest, Replay, Retention, Simulation, Tick, Timeline};

/// One game to check the laws on.
#[derive(Debug)]
pub struct Case<'a, S: Simulation> {
    /// The level.
    pub level: &'a S::Level,
    /// The start parameters.
    pub start: &'a S::Start,
    /// One input for each tick.
    pub inputs: &'a [S::Input],
}

impl<S: Simulation> Case<'_, S> {
    fn begin(&self) -> Option<S> {
        S::new(self.level, self.start).ok()
    }

    fn after(&self, ticks: usize) -> Option<S> {
        let mut state = self.begin()?;
        for input in &self.inputs[..ticks] {
            state.step(input, &mut ());
        }
        Some(state)
    }

    /// Two games with the same inputs agree on every tick, whether or not anyone listens. Ticks
    /// count up by one until the game is over, and then nothing changes.
    pub fn same_inputs_give_same_digests(&self) -> bool {
        let (Some(mut silent), Some(mut heard)) = (self.begin(), self.begin()) else {
            return false;
        };
        assert_eq!(silent.tick(), Tick::ZERO);
        for input in self.inputs {
            let before = silent.clone();
            silent.step(input, &mut ());
            heard.step(input, &mut Vec::new());
            assert_eq!(silent.digest(), heard.digest(), "after tick {}", before.tick());
            if before.status().is_over() {
                assert_eq!(silent, before, "a game that was over has changed");
                break;
            }
            assert_eq!(silent.tick(), before.tick().next());
            assert_ne!(silent.digest(), before.digest(), "the digest ignores the tick");
        }
        assert_eq!(silent, heard);
        true
    }

    /// A snapshot taken after `at` ticks (modulo their number) restores to an equal state, which
    /// plays on identically.
    pub fn snapshot_plays_on_identically(&self, at: usize) -> bool
    where
        S::Event: PartialEq + std::fmt::Debug,
    {
        let at = at % (self.inputs.len() + 1);
        let Some(mut original) = self.after(at) else { return false };
        let snapshot = original.snapshot();
        let mut restored = S::restore(&snapshot).expect("a snapshot restores");
        assert_eq!(restored, original);
        assert_eq!(restored.snapshot(), snapshot, "the stored form is not canonical");
        for input in &self.inputs[at..] {
            let (mut expected, mut events) = (Vec::new(), Vec::new());
            original.step(input, &mut expected);
            restored.step(input, &mut events);
            assert_eq!(events, expected, "before tick {}", original.tick());
            assert_eq!(restored.digest(), original.digest(), "before tick {}", original.tick());
        }
        assert_eq!(restored.status(), original.status());
        true
    }

    /// Winding to each of `stops` (modulo the number of ticks) gives the state that playing from
    /// the start does, with little memory to spare. So does the stored replay.
    pub fn rewinding_equals_replaying(&self, stops: &[usize]) -> bool {
        let Ok(timeline) = Timeline::<S>::new(self.level, self.start.clone()) else { return false };
        let budget = 4 * timeline.state().footprint();
        let mut timeline = timeline.with_retention(Retention::new(7, budget));
        for input in self.inputs {
            timeline.step(input.clone(), &mut ());
        }
        let replay = Replay::<S>::from_bytes(&timeline.replay().to_bytes()).expect("it reads back");
        assert_eq!(replay.play(self.level, &mut ()).ok().as_ref(), Some(timeline.state()));
        for stop in stops {
            let stop = stop % (self.inputs.len() + 1);
            timeline.seek(Tick::new(stop as u64));
            assert_eq!(Some(timeline.state()), self.after(stop).as_ref(), "at tick {stop}");
            assert!(timeline.kept_bytes() <= budget);
        }
        true
    }

    /// A snapshot whose payload has had bytes overwritten, and its checksum mended, is refused or
    /// plays on without a panic. `damage` holds places (modulo the length) and new values.
    pub fn forged_snapshot_never_panics(&self, at: usize, damage: &[(usize, u8)]) -> bool {
        let at = at % (self.inputs.len() + 1);
        let Some(state) = self.after(at) else { return false };
        if let Ok(mut forged) = S::restore(&forge(state.snapshot(), damage)) {
            for input in self.inputs {
                forged.step(input, &mut ());
            }
            assert_eq!(S::restore(&forged.snapshot()).as_ref(), Ok(&forged));
        }
        true
    }
}

/// Overwrites bytes in the payload of an envelope, and mends its checksum.
pub fn forge(mut envelope: Vec<u8>, damage: &[(usize, u8)]) -> Vec<u8> {
    const HEADER_LEN: usize = 18;
    envelope.truncate(envelope.len() - size_of::<u64>());
    let payload = &mut envelope[HEADER_LEN..];
    for &(place, value) in damage {
        payload[place % payload.len()] = value;
    }
    let checksum = Digest::of_bytes(&envelope).get();
    envelope.extend(checksum.to_le_bytes());
    envelope
}
