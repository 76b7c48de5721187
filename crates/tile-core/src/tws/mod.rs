//! Solution files in Tile World's TWS format (F4).
//!
//! Each [`Record`] keeps its bytes and is decoded when asked, so a damaged solution costs that
//! solution only.

mod matching;
mod moves;
mod record;
mod write;

use alloc::{string::String, vec::Vec};

pub use matching::Matches;
pub use record::{Fault, Record};
pub use write::Unwritable;

use crate::{Ruleset, limits};

const SIGNATURE: [u8; 4] = [0x35, 0x33, 0x9B, 0x99];
const END_MARK: u32 = u32::MAX;

/// The contents of a TWS file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolutionFile {
    ruleset: Ruleset,
    header: Vec<u8>,
    records: Vec<Record>,
    /// What follows the last good record: nothing, the end mark, or damage.
    tail: Vec<u8>,
    damage: Option<Damage>,
}

impl SolutionFile {
    /// Whether `bytes` begin as a TWS file does.
    pub fn recognises(bytes: &[u8]) -> bool {
        bytes.starts_with(&SIGNATURE)
    }

    /// Splits a file into its records. Those before any [`damage`](Self::damage) stand (F4.3).
    ///
    /// # Errors
    /// If the header is not that of a solution file, or there are more than [`limits::RECORDS`].
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        if !Self::recognises(bytes) {
            return Err(Error::NotTws);
        }
        let &[.., ruleset, _, _, extra] = bytes.first_chunk::<8>().ok_or(Error::NoHeader)?;
        let ruleset = match ruleset {
            1 => Ruleset::Lynx,
            2 => Ruleset::Ms,
            other => return Err(Error::UnknownRuleset(other)),
        };
        let (header, mut rest) =
            bytes.split_at_checked(8 + usize::from(extra)).ok_or(Error::NoHeader)?;
        let mut records = Vec::new();
        let damage = loop {
            let offset = bytes.len() - rest.len();
            match split_record(rest, offset) {
                Ok(Some(_)) if records.len() == limits::RECORDS => {
                    return Err(Error::TooManyRecords);
                }
                Ok(Some((body, after))) => {
                    records.push(Record::new(ruleset, offset, body));
                    rest = after;
                }
                Ok(None) => break None,
                Err(damage) => break Some(damage),
            }
        };
        Ok(Self { ruleset, header: header.to_vec(), records, tail: rest.to_vec(), damage })
    }

    /// The rules that its solutions are for. Pedantic mode is not recorded.
    pub const fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// Every record, in the order of the file, padding and the set's name included.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The name of the set that it was saved for, if it says (F4.4).
    pub fn set_name(&self) -> Option<String> {
        self.records.iter().find_map(Record::set_name)
    }

    /// What stopped the reading before the end of the file.
    pub const fn damage(&self) -> Option<Damage> {
        self.damage
    }
}

/// A record's bytes, and those that follow it.
type Split<'a> = (&'a [u8], &'a [u8]);

fn split_record(bytes: &[u8], offset: usize) -> Result<Option<Split<'_>>, Damage> {
    if bytes.is_empty() {
        return Ok(None);
    }
    let (length, rest) = bytes.split_first_chunk().ok_or(Damage::Truncated { offset })?;
    match u32::from_le_bytes(*length) {
        END_MARK => Ok(None),
        length @ (1..=5 | 7..=16) => Err(Damage::BadLength { offset, length }),
        length => usize::try_from(length)
            .ok()
            .and_then(|length| rest.split_at_checked(length))
            .map(Some)
            .ok_or(Damage::Truncated { offset }),
    }
}

/// Why the rest of a file cannot be split into records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Damage {
    /// The file ends within a record.
    #[error("the file is cut short in the record at byte {offset}")]
    Truncated {
        /// Where the record begins.
        offset: usize,
    },
    /// No kind of record has this length.
    #[error(
        "the record at byte {offset} has the impossible length {length}, so the rest is unread"
    )]
    BadLength {
        /// Where the record begins.
        offset: usize,
        /// The length that it states.
        length: u32,
    },
}

/// Why a file cannot be opened as solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The signature is missing.
    #[error("not a solution file: it does not begin with the bytes 35 33 9B 99")]
    NotTws,
    /// The file ends within its header.
    #[error("the file is cut short within its header")]
    NoHeader,
    /// The ruleset is neither 1 nor 2.
    #[error("byte 4 names the unknown ruleset {0}")]
    UnknownRuleset(u8),
    /// The file has more than [`limits::RECORDS`].
    #[error("the file has more than the limit of {} records", limits::RECORDS)]
    TooManyRecords,
}
