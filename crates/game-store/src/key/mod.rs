//! What a level is known by. Stored files are named for these keys, so the canonical forms are
//! written out byte by byte, and must never change.

mod chickens;
mod tiles;

use std::fmt;

use core_sim::Digest;
use serde::{Deserialize, Serialize};

/// A fingerprint of all that affects how a level plays, and of nothing else: not its title, its
/// number, its password, its looks, or the file that it came from. It is the same in every release.
///
/// It prints as the 16 hex digits that name the level's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LevelKey(Digest);

impl fmt::Display for LevelKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A canonical form that is being written. Integers are little-endian.
#[derive(Default)]
struct Form(Vec<u8>);

impl Form {
    fn put(&mut self, bytes: impl IntoIterator<Item = u8>) {
        self.0.extend(bytes);
    }

    /// The number of items as 64 bits, and then each of them.
    fn list<T>(&mut self, items: impl ExactSizeIterator<Item = T>, put: impl Fn(&mut Self, T)) {
        self.put((items.len() as u64).to_le_bytes());
        items.for_each(|item| put(self, item));
    }

    fn key(&self) -> LevelKey {
        LevelKey(Digest::of_bytes(&self.0))
    }
}
