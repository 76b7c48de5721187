use alloc::{boxed::Box, string::String, vec::Vec};

use crc::{CRC_32_BZIP2, Crc};

use super::{
    fields::{Fields, PASSWORD_MASK},
    fix_lynx::Fix,
    layer, split_counted,
};
use crate::{Level, Password};

/// One level of a DAT file, as its bytes (F1.2).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    offset: usize,
    body: Vec<u8>,
    fixed: Option<Box<Fixed>>,
}

/// What must outlast the bytes that `fixlynx` overwrites, wherever they fall.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Fixed {
    listing: Listing,
    checksum: u32,
}

/// What a set's list of levels shows of one, even if it cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// The level's number.
    pub number: u16,
    /// Its password.
    pub password: Password,
    /// Its title.
    pub title: String,
}

impl Record {
    pub(super) fn new(offset: usize, body: &[u8]) -> Self {
        Self { offset, body: body.to_vec(), fixed: None }
    }

    /// Gives it another offset, and returns that of the next record.
    pub(super) const fn move_to(&mut self, offset: usize) -> usize {
        self.offset = offset;
        self.end()
    }

    pub(super) fn apply(&mut self, fix: &Fix) {
        let from_end =
            Parts::of(&self.body).ok().and_then(|parts| parts.fields.password_from_end());
        let (Ok(mut listing), Some(from_end)) = (self.listing(), from_end) else { return };
        let (checksum, start) = (self.checksum(), self.body.len() - from_end);
        let mut password = listing.password.to_bytes();
        for (place, new) in fix.password.into_iter().enumerate().filter(|c| c.1 != Fix::KEEP) {
            password[place] = new;
            self.body[start + place] = new ^ PASSWORD_MASK;
        }
        for &(offset, byte) in fix.bytes {
            self.body[offset] = byte;
        }
        listing.password = Password::from_bytes(password);
        self.fixed = Some(Box::new(Fixed { listing, checksum }));
    }

    /// Where in the file the record begins.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    pub(super) const fn end(&self) -> usize {
        self.offset + size_of::<u16>() + self.body.len()
    }

    /// The record's bytes, without the two that give their number.
    pub fn body(&self) -> &[u8] {
        &self.body
    }

    /// The checksum by which the list of unsolvable levels knows it (F6.2).
    pub fn checksum(&self) -> u32 {
        const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_BZIP2);
        self.fixed.as_ref().map_or_else(|| CRC.checksum(&self.body), |fixed| fixed.checksum)
    }

    /// The level's number, password and title.
    ///
    /// # Errors
    /// If Tile World would drop the level from its set (F1.7).
    pub fn listing(&self) -> Result<Listing, Fault> {
        match &self.fixed {
            Some(fixed) => Ok(fixed.listing.clone()),
            None => Parts::of(&self.body)?.listing(),
        }
    }

    /// The level.
    ///
    /// # Errors
    /// If Tile World would drop the level, or list it but not play it (F1.7).
    pub fn level(&self) -> Result<Level, Fault> {
        let parts = Parts::of(&self.body)?;
        let Listing { number, password, title } = self.listing()?;
        if number == 0 {
            return Err(Fault::NumberZero);
        }
        if parts.encoding > 1 {
            return Err(Fault::UnknownEncoding(parts.encoding));
        }
        let mut level = Level {
            title,
            password,
            time_limit: parts.time_limit,
            chips_needed: parts.chips_needed,
            upper: layer::decode(parts.upper),
            lower: layer::decode(parts.lower),
            ..Level::new(number)
        };
        parts.fields.apply(&mut level);
        Ok(level)
    }
}

/// A body, split up but not decoded.
struct Parts<'a> {
    number: u16,
    time_limit: u16,
    chips_needed: u16,
    encoding: u16,
    upper: &'a [u8],
    lower: &'a [u8],
    fields: Fields<'a>,
}

impl<'a> Parts<'a> {
    fn of(body: &'a [u8]) -> Result<Self, Fault> {
        let split =
            body.split_first_chunk::<8>().filter(|(_, rest)| rest.len() >= size_of::<u16>());
        let (head, rest) = split.ok_or(Fault::TooShort)?;
        let [number, time_limit, chips_needed, encoding] =
            [0, 2, 4, 6].map(|at| u16::from_le_bytes([head[at], head[at + 1]]));
        let (upper, rest) = split_counted(rest).ok_or(Fault::UpperLayerOverruns)?;
        let (lower, rest) = split_counted(rest).ok_or(Fault::LowerLayerOverruns)?;
        // The fields' stated length is ignored: they run to the end of the record.
        let fields = Fields(rest.get(size_of::<u16>()..).unwrap_or_default());
        Ok(Self { number, time_limit, chips_needed, encoding, upper, lower, fields })
    }

    fn listing(&self) -> Result<Listing, Fault> {
        let password = self.fields.password().ok_or(Fault::NoPassword)?;
        Ok(Listing { number: self.number, password, title: self.fields.title() })
    }
}

/// Why a record is not a playable level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The record ends before its map begins.
    #[error("its record is too short to hold a level")]
    TooShort,
    /// The upper layer is longer than the record.
    #[error("its upper layer runs past the end of its record")]
    UpperLayerOverruns,
    /// The lower layer is longer than the record.
    #[error("its lower layer runs past the end of its record")]
    LowerLayerOverruns,
    /// The password field is missing or of the wrong length.
    #[error("it has no password of four characters")]
    NoPassword,
    /// The level's number is 0.
    #[error("its number is 0")]
    NumberZero,
    /// The map is in an encoding other than 0 or 1.
    #[error("its map is in the unknown encoding {0}")]
    UnknownEncoding(u16),
}
