//! Levels and sets as bytes.

use alloc::vec::Vec;

use super::{HEADER_LEN, LevelSet, Record, SIGNATURE, fields, layer};
use crate::{Cell, Level, Ruleset, limits};

const MAP_ENCODING: u16 = 1;

impl Record {
    /// The record of a level, which [`level`](Self::level) gives back exactly.
    ///
    /// # Errors
    /// If the format cannot hold all of the level.
    pub fn of_level(level: &Level) -> Result<Self, Unwritable> {
        if level.number == 0 {
            return Err(Unwritable::NumberZero);
        }
        let head = [level.number, level.time_limit, level.chips_needed, MAP_ENCODING];
        let mut body = head.map(u16::to_le_bytes).concat();
        push_counted(&mut body, &layer::encode(&level.upper)?);
        push_counted(&mut body, &layer::encode(&level.lower)?);
        push_counted(&mut body, &fields::encode(level)?);
        Ok(Self::new(HEADER_LEN, &body))
    }
}

impl LevelSet {
    /// A set of these records, which may come from [levels](Record::of_level) or other sets.
    ///
    /// # Errors
    /// If there are none, or more than [`limits::LEVELS`].
    pub fn new(
        ruleset: Ruleset,
        records: impl IntoIterator<Item = Record>,
    ) -> Result<Self, Unwritable> {
        let mut records: Vec<Record> = records.into_iter().collect();
        let stated_count = u16::try_from(records.len())
            .ok()
            .filter(|&count| (1..=limits::LEVELS).contains(&count.into()))
            .ok_or(Unwritable::LevelCount(records.len()))?;
        records.iter_mut().fold(HEADER_LEN, |offset, record| record.move_to(offset));
        Ok(Self { ruleset, stated_count, records, tail: Vec::new() })
    }

    /// The same set with another ruleset in its signature.
    pub fn with_ruleset(self, ruleset: Ruleset) -> Self {
        Self { ruleset, ..self }
    }

    /// The file. What was [parsed](Self::parse) comes back byte for byte, damage and all.
    pub fn to_bytes(&self) -> Vec<u8> {
        let ruleset = [2, u8::from(self.ruleset == Ruleset::Lynx)];
        let mut bytes = [SIGNATURE, ruleset, self.stated_count.to_le_bytes()].concat();
        for record in &self.records {
            push_counted(&mut bytes, record.body());
        }
        bytes.extend(&self.tail);
        bytes
    }
}

#[expect(clippy::cast_possible_truncation, reason = "no record, nor part of one, is longer")]
fn push_counted(bytes: &mut Vec<u8>, content: &[u8]) {
    bytes.extend((content.len() as u16).to_le_bytes());
    bytes.extend(content);
}

/// What a DAT file cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unwritable {
    /// A set has no levels, or too many.
    #[error("a set has from 1 to {limit} levels, and this has {0}", limit = limits::LEVELS)]
    LevelCount(usize),
    /// A level's number is 0, which would make it unplayable.
    #[error("a level in a DAT file cannot have the number 0")]
    NumberZero,
    /// This cell is void, and a later one of its layer is not.
    #[error("a DAT file has void only at the end of a layer, and not at {0}")]
    Void(Cell),
    /// Text has a character that Windows-1252 lacks, or that would end it.
    #[error("a DAT file cannot hold the character {character:?} in its {part}")]
    Character {
        /// Which text, such as "title".
        part: &'static str,
        /// The character.
        character: char,
    },
    /// A text or a list is too long for its field.
    #[error("a DAT file holds at most {most} {what}, and this level has {count}")]
    TooMany {
        /// What is counted, such as "trap wires".
        what: &'static str,
        /// How many there are.
        count: usize,
        /// How many fit.
        most: usize,
    },
}
