use alloc::vec::Vec;
use core::fmt;

use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_64;

use crate::encoding;

/// A 64-bit fingerprint (XXH3) that is the same on every platform and in every release.
///
/// It detects accidents, not forgery. It prints as 16 hex digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Digest(u64);

impl Digest {
    /// The digest of a value's serde form.
    ///
    /// # Panics
    /// If serialising fails, as it does for a sequence that does not know its length.
    pub fn of<T: Serialize + ?Sized>(value: &T) -> Self {
        let mut bytes = Vec::new();
        encoding::encode(value, &mut bytes);
        Self::of_bytes(&bytes)
    }

    /// The digest of these very bytes.
    pub fn of_bytes(bytes: &[u8]) -> Self {
        Self(XxHash3_64::oneshot(bytes))
    }

    /// The digest as a number.
    pub const fn get(self) -> u64 {
        self.0
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl fmt::Debug for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Digest({self})")
    }
}
