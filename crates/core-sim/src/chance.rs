use core::{fmt, num::NonZeroU32};

use rand_core::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// The number that all of a game's chance follows from.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Seed(u64);

impl Seed {
    /// The seed with this number.
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// This seed's number.
    pub const fn get(self) -> u64 {
        self.0
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A seeded generator (PCG XSH RR 64/32) whose draws are the same on every platform.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Pcg(Pcg32);

impl Pcg {
    /// One of the seed's 2⁶³ streams. The top bit of `stream` is ignored.
    pub fn new(seed: Seed, stream: u64) -> Self {
        Self(Pcg32::new(seed.0, stream))
    }

    /// Draws 32 bits.
    #[inline]
    pub fn draw(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// Draws a number from 0 up to but not including `bound`, each as likely as the others.
    #[inline]
    pub fn below(&mut self, bound: NonZeroU32) -> u32 {
        // The draws under this threshold would make the low results slightly more likely.
        let threshold = bound.get().wrapping_neg() % bound;
        loop {
            let draw = self.draw();
            if draw >= threshold {
                return draw % bound;
            }
        }
    }

    /// Draws one of `choices`. If there are none, it draws nothing.
    pub fn choose<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        let count = NonZeroU32::new(u32::try_from(choices.len()).unwrap_or(u32::MAX))?;
        choices.get(self.below(count) as usize)
    }

    /// Draws a seed for another game.
    pub fn fresh_seed(&mut self) -> Seed {
        Seed(self.0.next_u64())
    }
}

/// Stands in for `rand_pcg`'s own serde support, which needs `std`.
#[derive(Serialize, Deserialize)]
struct Stored {
    state: u64,
    stream: u64,
}

impl From<Pcg> for Stored {
    fn from(Pcg(pcg): Pcg) -> Self {
        Self { state: pcg.state(), stream: pcg.stream() }
    }
}

impl From<Stored> for Pcg {
    fn from(stored: Stored) -> Self {
        Self(Pcg32::from_state(stored.state, stored.stream))
    }
}
