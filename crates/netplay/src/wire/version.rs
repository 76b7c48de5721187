use std::{fmt, sync::LazyLock};

use chickens_sim::{Draft, Game, Level};
use core_sim::{Digest, Seed, Simulation, Tick};
use serde::{Deserialize, Serialize};

/// Goes up with any change to the messages or to what they mean.
const PROTOCOL: u16 = 1;

/// What two programs must share to play together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Version {
    /// The protocol's number.
    pub protocol: u16,
    /// A fingerprint of the rules: the digest of a sample game that has every kind of block.
    pub rules: u64,
}

impl Version {
    pub(super) const LEN: usize = size_of::<u16>() + size_of::<u64>();

    /// This program's.
    pub fn current() -> Self {
        static RULES: LazyLock<Digest> = LazyLock::new(play_sample);
        Self { protocol: PROTOCOL, rules: RULES.get() }
    }

    /// The layout is the same in every protocol, so that any two programs can tell why they differ.
    pub(super) fn to_bytes(self) -> Vec<u8> {
        [&self.protocol.to_le_bytes()[..], &self.rules.to_le_bytes()].concat()
    }

    pub(super) const fn from_bytes([low, high, rules @ ..]: [u8; Self::LEN]) -> Self {
        Self { protocol: u16::from_le_bytes([low, high]), rules: u64::from_le_bytes(rules) }
    }
}

/// Playing the rules spares anybody from remembering to number a change to them.
fn play_sample() -> Digest {
    let draft: Draft = include_str!("sample.txt").parse().expect("the tests read the sample");
    let level = Level::new(draft).expect("the tests play the sample");
    let mut game = Game::start(&level, Seed::new(1));
    game.wait_until(Tick::new(3600), &mut ());
    Digest::of(&(game.digest(), Game::SNAPSHOT.version()))
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "protocol {}, rules {:016x}", self.protocol, self.rules)
    }
}
