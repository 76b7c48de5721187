//! What keeps a group from being edited.

use serde::{Deserialize, Serialize};

/// An author's request that a [`Group`](crate::Group) be played and not edited.
///
/// It is a courtesy and not secrecy: nothing is encrypted, and only an editor heeds it. The crate
/// `chickens-share` makes a lock from a password, and tries passwords on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Lock {
    /// No password opens it. The built-in groups have this lock.
    Forever,
    /// The password with this hash opens it.
    Password {
        /// What makes one password's hash differ from lock to lock.
        salt: [u8; 16],
        /// The password's Argon2id hash, at the fixed cost that `docs/sharing.md` gives.
        hash: [u8; 32],
    },
}
