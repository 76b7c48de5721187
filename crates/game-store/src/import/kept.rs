//! The store's own copy of each solution file that is imported.

use std::path::{Path, PathBuf};

use core_sim::{DecodeError, Digest, Format};
use tile_core::tws::SolutionFile;

use crate::{LARGEST_FILE, folder::Stored};

const FORMAT: Format = Format::new("imported solution file", *b"TWSI", 1).with_limit(LARGEST_FILE);
const EXTENSION: &str = ".import";

pub(super) const SUBFOLDER: &str = "imports";

pub(crate) struct Kept {
    /// The file's name, which may be all that says which set it is for.
    pub(super) name: String,
    /// The file, byte for byte.
    pub(super) bytes: Vec<u8>,
    pub(super) solutions: SolutionFile,
}

impl Kept {
    /// The key of the file with this name in the subfolder, if it is one of these.
    pub(super) fn key_named(name: &str) -> Option<u64> {
        u64::from_str_radix(name.strip_suffix(EXTENSION)?, 16).ok()
    }
}

impl Stored for Kept {
    /// The digest of the bytes, so that a file is kept once however often it is imported.
    type Key = u64;

    const FORMAT: Format = FORMAT;

    fn path(key: u64) -> PathBuf {
        Path::new(SUBFOLDER).join(format!("{key:016x}{EXTENSION}"))
    }

    fn key(&self) -> u64 {
        Digest::of_bytes(&self.bytes).get()
    }

    fn to_bytes(&self) -> Vec<u8> {
        FORMAT.encode(&(&self.name, &self.bytes))
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        let (name, bytes): (String, Vec<u8>) = FORMAT.decode(bytes)?;
        let solutions = SolutionFile::parse(&bytes).map_err(|cause| DecodeError::Invalid {
            format: FORMAT.name(),
            cause: cause.to_string(),
        })?;
        Ok(Self { name, bytes, solutions })
    }
}
