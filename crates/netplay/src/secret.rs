//! Join codes and seat tokens, and how a guest shows that it has one without sending it.

use std::fmt;

use blake2::{
    Blake2s256, Blake2sMac256, Digest,
    digest::{KeyInit, Mac},
};
use core_sim::Seed;
use serde::{Deserialize, Serialize};

/// What the host asks on one connection, and never again.
pub(crate) type Challenge = [u8; 32];
/// The challenge under a [`Key`].
pub(crate) type Answer = [u8; 32];

/// A join code, a seat's token, or the host's source of chance.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Key([u8; 32]);

impl Key {
    /// The key of a join code, unless it is blank.
    pub(crate) fn of_code(code: &str) -> Option<Self> {
        let code = code.split_whitespace().collect::<String>().to_lowercase();
        let hash = Blake2s256::new_with_prefix("Chickens join code:").chain_update(&code);
        (!code.is_empty()).then(|| Self(hash.finalize().into()))
    }

    pub(crate) fn answer(&self, challenge: &Challenge) -> Answer {
        self.mac(challenge).finalize().into_bytes().into()
    }

    /// Takes the same time however much of the answer is right.
    pub(crate) fn accepts(&self, challenge: &Challenge, answer: &Answer) -> bool {
        self.mac(challenge).verify_slice(answer).is_ok()
    }

    fn mac(&self, bytes: &[u8]) -> Blake2sMac256 {
        Blake2sMac256::new(&self.0.into()).chain_update(bytes)
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}

/// Draws from the caller's entropy, so that no draw tells anything of another.
#[derive(Debug)]
pub(crate) struct Secrets {
    key: Key,
    drawn: u64,
}

impl Secrets {
    pub(crate) const fn new(entropy: [u8; 32]) -> Self {
        Self { key: Key(entropy), drawn: 0 }
    }

    pub(crate) fn challenge(&mut self) -> Challenge {
        self.drawn += 1;
        self.key.mac(&self.drawn.to_le_bytes()).finalize().into_bytes().into()
    }

    pub(crate) fn token(&mut self) -> Key {
        Key(self.challenge())
    }

    pub(crate) fn seed(&mut self) -> Seed {
        let bytes = self.challenge();
        Seed::new(u64::from_le_bytes(std::array::from_fn(|index| bytes[index])))
    }
}
