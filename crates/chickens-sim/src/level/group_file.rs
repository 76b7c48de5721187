//! A group as one compressed, versioned and checksummed file.
//!
//! What is compressed is the group's text, so the two forms hold the same and share one reader.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use core_sim::{DecodeError, Format};
use miniz_oxide::{
    deflate::{CompressionLevel, compress_to_vec},
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use crate::{
    Group,
    text::{MAX_BLOCKS, MAX_LEVELS},
};

const MAX_PACKED_MIB: usize = 16;
const MAX_UNPACKED_MIB: usize = 64;

/// A group that is too large for a group file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the group is over a group file's limit of {limit} {unit}")]
pub struct GroupTooLarge {
    limit: usize,
    unit: &'static str,
}

impl GroupTooLarge {
    fn check(amount: usize, limit: usize, unit: &'static str) -> Result<(), Self> {
        if amount <= limit { Ok(()) } else { Err(Self { limit, unit }) }
    }
}

impl Group {
    /// The format of a group file.
    pub const FILE: Format =
        Format::new("Chickens group file", *b"CGRP", 1).with_limit(MAX_PACKED_MIB << 20);

    /// The group as a group file.
    ///
    /// # Errors
    /// If it is so large that [`from_bytes`](Self::from_bytes) would refuse it.
    pub fn to_bytes(&self) -> Result<Vec<u8>, GroupTooLarge> {
        let mebibytes = |bytes: &[u8]| bytes.len().div_ceil(1 << 20);
        let blocks = self.levels.iter().map(|level| level.grid.blocks().len()).sum();
        GroupTooLarge::check(self.levels.len(), MAX_LEVELS, "levels")?;
        GroupTooLarge::check(blocks, MAX_BLOCKS, "blocks")?;
        let text = self.to_string().into_bytes();
        GroupTooLarge::check(mebibytes(&text), MAX_UNPACKED_MIB, "MiB unpacked")?;
        let file = Self::FILE.encode(&compress_to_vec(&text, CompressionLevel::DefaultLevel as u8));
        GroupTooLarge::check(mebibytes(&file), MAX_PACKED_MIB, "MiB")?;
        Ok(file)
    }

    /// Reads a group file. Its levels may be unfinished, and its replays need not win.
    ///
    /// # Errors
    /// If the bytes are of another format or a newer version, cut short, damaged or over a limit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        let invalid = |cause| DecodeError::Invalid { format: Self::FILE.name(), cause };
        let packed: Vec<u8> = Self::FILE.decode(bytes)?;
        let text =
            decompress_to_vec_with_limit(&packed, MAX_UNPACKED_MIB << 20).map_err(|error| {
                invalid(match error.status {
                    TINFLStatus::HasMoreOutput => {
                        format!("it unpacks to more than the limit of {MAX_UNPACKED_MIB} MiB")
                    }
                    _ => "it cannot be unpacked".into(),
                })
            })?;
        let text = String::from_utf8(text).map_err(|_| invalid("it does not hold text".into()))?;
        text.parse().map_err(|fault| invalid(format!("in its text, at {fault}")))
    }
}
