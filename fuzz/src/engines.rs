//! What is asked of all three engines alike.

use core::num::NonZeroU32;

use core_sim::{Digest, Format, Pcg, Replay, Seed, Simulation, Tick};

/// Few enough for thousands of games a second, and enough for a Lynx death to play out.
const TICKS: usize = 100;
/// How far a replay or a solution is followed.
pub const HORIZON: Tick = Tick::new(2000);

/// An engine that can be driven and watched at random.
pub trait Engine: Simulation<Level: 'static> {
    /// The levels that its replays are played on.
    fn stock_levels() -> &'static [Self::Level];
    /// Something that a player might do.
    fn random_input(&self, dice: &mut Dice) -> Self::Input;
    /// Asks all that a front end would.
    fn look(&self);
}

/// Chance that follows from a fuzzer's input, so that every finding can be repeated.
pub struct Dice(Pcg);

impl Dice {
    /// Dice that are seeded by these bytes.
    pub fn new(bytes: &[u8]) -> Self {
        Self(Pcg::new(Seed::new(Digest::of_bytes(bytes).get()), 0))
    }

    /// A number below `count`.
    pub fn roll(&mut self, count: usize) -> usize {
        let count = u32::try_from(count).ok().and_then(NonZeroU32::new).expect("a small count");
        self.0.below(count) as usize
    }

    /// One of `items`.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(items.len())]
    }

    /// A seed for a game.
    pub fn seed(&mut self) -> Seed {
        Seed::new(self.0.draw().into())
    }
}

/// Plays on at random. Wherever a snapshot is taken, it must restore and play on identically.
pub fn exercise<S: Engine>(mut game: S, dice: &mut Dice) -> S {
    let snapshot_at = dice.roll(TICKS);
    let mut twin = None;
    for tick in 0..TICKS {
        if tick == snapshot_at {
            twin = Some(restored(&game));
        }
        let input = game.random_input(dice);
        game.step(&input, &mut Vec::new());
        if let Some(twin) = &mut twin {
            twin.step(&input, &mut ());
        }
    }
    assert_eq!(twin.as_ref(), Some(&game), "a restored game went its own way");
    restored(&game)
}

fn restored<S: Engine>(game: &S) -> S {
    game.look();
    let snapshot = game.snapshot();
    let twin = S::restore(&snapshot).expect("a snapshot restores");
    assert_eq!(&twin, game);
    assert_eq!(twin.snapshot(), snapshot, "the stored form is not canonical");
    twin
}

/// Takes `payload` as that of a snapshot.
pub fn check_snapshot<S: Engine>(payload: &[u8]) {
    match S::restore(&envelope(S::SNAPSHOT, payload)) {
        Ok(game) => drop(exercise(restored(&game), &mut Dice::new(payload))),
        Err(error) => drop(error.to_string()),
    }
}

/// Takes `payload` as that of a replay.
pub fn check_replay<S: Engine>(payload: &[u8]) {
    let Ok(mut replay) = Replay::<S>::from_bytes(&envelope(S::REPLAY, payload)) else { return };
    assert_eq!(Replay::from_bytes(&replay.to_bytes()).as_ref(), Ok(&replay));
    replay.set_end(replay.end().min(HORIZON));
    for level in S::stock_levels() {
        if let Ok(game) = replay.play(level, &mut ()) {
            restored(&game);
        }
    }
}

/// Wraps `payload` with the right length and checksum, which a fuzzer could never guess.
pub fn envelope(format: Format, payload: &[u8]) -> Vec<u8> {
    const LENGTH_AT: usize = 10;
    let length = (payload.len() as u64).to_le_bytes();
    let mut bytes = [&format.encode(&())[..LENGTH_AT], &length, payload].concat();
    bytes.extend(Digest::of_bytes(&bytes).get().to_le_bytes());
    if let Err(error) = format.open(&bytes) {
        panic!("the payload would never be reached: {error}");
    }
    bytes
}
