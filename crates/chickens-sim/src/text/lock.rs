//! The `lock` line: `lock forever`, or `lock argon2id SALT HASH` in hex.

use core::fmt::{self, Formatter};

use super::{ParseError, words::Words};
use crate::Lock;

const FOREVER: &str = "forever";
const ARGON2ID: &str = "argon2id";

/// Reads what follows `lock`.
pub(super) fn read_lock(words: &mut Words<'_>) -> Result<Lock, ParseError> {
    if words.keyword(FOREVER) {
        Ok(Lock::Forever)
    } else if words.keyword(ARGON2ID) {
        let salt = words.require("a salt of 32 hex digits", from_hex)?;
        Ok(Lock::Password { salt, hash: words.require("a hash of 64 hex digits", from_hex)? })
    } else {
        Err(words.expected(format_args!(
            "`{FOREVER}` or `{ARGON2ID}` (a password is set in the construction set)"
        )))
    }
}

pub(super) fn write_lock(f: &mut Formatter<'_>, lock: &Lock) -> fmt::Result {
    match lock {
        Lock::Forever => writeln!(f, "lock {FOREVER}"),
        Lock::Password { salt, hash } => {
            write!(f, "lock {ARGON2ID}")?;
            for bytes in [&salt[..], hash] {
                write!(f, " ")?;
                bytes.iter().try_for_each(|byte| write!(f, "{byte:02x}"))?;
            }
            writeln!(f)
        }
    }
}

fn from_hex<const N: usize>(word: &str) -> Option<[u8; N]> {
    if word.len() != 2 * N {
        return None;
    }
    let mut bytes = [0; N];
    for (index, byte) in bytes.iter_mut().enumerate() {
        *byte = u8::from_str_radix(word.get(2 * index..2 * index + 2)?, 16).ok()?;
    }
    Some(bytes)
}
