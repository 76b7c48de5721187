//! Level sets in the DAT format, which is also called CCL (F1).
//!
//! Reading is as forgiving as Tile World's. Each [`Record`] keeps its bytes and is decoded when
//! asked, so a damaged level costs that level only.

mod fields;
mod fix_lynx;
mod layer;
mod record;
mod write;

use alloc::vec::Vec;

pub use record::{Fault, Listing, Record};
pub use write::Unwritable;

use crate::{Ruleset, limits};

const SIGNATURE: [u8; 2] = [0xAC, 0xAA];
const HEADER_LEN: usize = 6;

/// The contents of a DAT file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelSet {
    ruleset: Ruleset,
    stated_count: u16,
    records: Vec<Record>,
    /// What follows the last whole record: padding, or the start of one that is cut short.
    tail: Vec<u8>,
}

impl LevelSet {
    /// Whether `bytes` begin as a DAT file does.
    pub fn recognises(bytes: &[u8]) -> bool {
        bytes.starts_with(&SIGNATURE)
    }

    /// Splits a file into its records. One that ends too soon keeps those that are whole: see
    /// [`truncation`](Self::truncation).
    ///
    /// # Errors
    /// If the header is not that of a set which Tile World would open, or there are more
    /// than [`limits::LEVELS`].
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        if !Self::recognises(bytes) {
            return Err(Error::NotDat);
        }
        let (header, mut rest) = bytes.split_first_chunk::<HEADER_LEN>().ok_or(Error::NoHeader)?;
        let ruleset = match header[2..4] {
            [2, 0] => Ruleset::Ms,
            [2, 1] => Ruleset::Lynx,
            [3, 0 | 1] => return Err(Error::PgChip),
            _ => return Err(Error::UnknownRuleset),
        };
        let stated_count = u16::from_le_bytes([header[4], header[5]]);
        if stated_count == 0 {
            return Err(Error::NoLevels);
        }
        let mut records = Vec::new();
        while records.len() < stated_count.into()
            && let Some((body, after)) = split_counted(rest)
        {
            if records.len() == limits::LEVELS {
                return Err(Error::TooManyLevels(stated_count));
            }
            records.push(Record::new(bytes.len() - rest.len(), body));
            rest = after;
        }
        Ok(Self { ruleset, stated_count, records, tail: rest.to_vec() })
    }

    /// The ruleset in the signature, which is only a default (F1.1).
    pub const fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// Every whole record, in the order of the file.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Whether a whole level follows those that the header counts. Tile World ignores it (F1.7).
    pub fn has_uncounted_level(&self) -> bool {
        split_counted(&self.tail).is_some_and(|(body, _)| Record::new(0, body).listing().is_ok())
    }

    /// What is missing, if the file ends before its last level does.
    pub fn truncation(&self) -> Option<Truncation> {
        (self.records.len() < self.stated_count.into()).then(|| Truncation {
            stated: self.stated_count.into(),
            whole: self.records.len(),
            offset: self.records.last().map_or(HEADER_LEN, Record::end),
        })
    }
}

/// Splits off a 16-bit length and that many bytes.
fn split_counted(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    rest.split_at_checked(u16::from_le_bytes(*length).into())
}

/// How a file falls short of the levels that its header promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the file is cut short after byte {offset}: it has {whole} of its {stated} levels")]
#[non_exhaustive]
pub struct Truncation {
    /// How many levels the header promises.
    pub stated: usize,
    /// How many are whole.
    pub whole: usize,
    /// Where the last of those ends.
    pub offset: usize,
}

/// Why a file cannot be opened as a level set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The signature is missing.
    #[error("not a level set: it does not begin with the bytes AC AA")]
    NotDat,
    /// The file ends within its header.
    #[error("the file is cut short within its header of 6 bytes")]
    NoHeader,
    /// The set is for the patch of Microsoft's game that adds ice blocks.
    #[error("this set is for PGChip, whose ice blocks are in neither the MS nor the Lynx rules")]
    PgChip,
    /// The signature names no known ruleset.
    #[error("bytes 2 and 3 name no known ruleset")]
    UnknownRuleset,
    /// The header counts no levels.
    #[error("byte 4: the set has no levels")]
    NoLevels,
    /// The set has more than [`limits::LEVELS`].
    #[error("byte 4: the set has {0} levels, more than the limit of {limit}", limit = limits::LEVELS)]
    TooManyLevels(u16),
}
