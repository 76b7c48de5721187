//! Passwords for a group's lock.

use argon2::{Algorithm, Argon2, Params, Version};
use chickens_sim::Lock;
use core_sim::{Pcg, Seed};
use unicode_normalization::UnicodeNormalization;

/// The cost is part of the format, and not of the file, so that no file can ask for more.
const MEMORY_KIB: u32 = 19 * 1024;
const PASSES: u32 = 2;

/// A lock that `password` opens, for [`Group::lock`](chickens_sim::Group::lock). The salt is drawn
/// from `seed`, which should be a fresh one.
///
/// A lock is a courtesy and not secrecy: it asks editors to keep out, and hides nothing. This and
/// [`unlocks`] are slow on purpose, so call them on a click and not on every frame.
///
/// ```
/// use chickens_share::{lock_with, unlocks};
///
/// let lock = lock_with("open sesame seed", core_sim::Seed::new(1));
/// assert!(unlocks("open sesame seed", &lock));
/// assert!(!unlocks("open poppy seed", &lock));
/// ```
pub fn lock_with(password: &str, seed: Seed) -> Lock {
    let mut chance = Pcg::new(seed, 0);
    let salt = std::array::from_fn(|_| chance.draw().to_le_bytes()[0]);
    Lock::Password { salt, hash: hash_of(password, &salt) }
}

/// Whether `password` opens `lock`. Letter case counts, and spaces at either end do not. Nothing
/// opens [`Lock::Forever`].
pub fn unlocks(password: &str, lock: &Lock) -> bool {
    matches!(lock, Lock::Password { salt, hash } if hash_of(password, salt) == *hash)
}

fn hash_of(password: &str, salt: &[u8; 16]) -> [u8; 32] {
    // Keyboards differ in whether an accented letter is one character or two.
    let password: String = password.trim().nfc().collect();
    let mut hash = [0; 32];
    Params::new(MEMORY_KIB, PASSES, 1, Some(hash.len()))
        .map(|cost| Argon2::new(Algorithm::Argon2id, Version::V0x13, cost))
        .and_then(|argon2| argon2.hash_password_into(password.as_bytes(), salt, &mut hash))
        .expect("the cost and the lengths are within Argon2's bounds");
    hash
}
