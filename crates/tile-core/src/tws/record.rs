use alloc::{string::String, vec::Vec};

use core_sim::{Seed, Tick};

use super::moves;
use crate::{Direction, Password, Ruleset, Solution, Start, Stepping, windows_1252};

pub(super) const HEAD_LEN: usize = 16;
pub(super) const LONGEST_SET_NAME: usize = 255;
/// Bit 31 is ignored, and set in many real files.
pub(super) const SEED_BITS: u32 = 0x7FFF_FFFF;

/// One record of a TWS file, as its bytes (F4.3): a solution, a known password, the set's name,
/// or padding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    ruleset: Ruleset,
    offset: usize,
    body: Vec<u8>,
}

impl Record {
    pub(super) fn new(ruleset: Ruleset, offset: usize, body: &[u8]) -> Self {
        Self { ruleset, offset, body: body.to_vec() }
    }

    /// Gives it a place in a file, and returns the offset of the next record.
    pub(super) const fn move_to(&mut self, ruleset: Ruleset, offset: usize) -> usize {
        (self.ruleset, self.offset) = (ruleset, offset);
        offset + size_of::<u32>() + self.body.len()
    }

    /// Where in the file the record begins.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The record's bytes, without the four that give their number.
    pub fn body(&self) -> &[u8] {
        &self.body
    }

    /// The number and password of the level that it is about, if it is about one.
    pub fn level(&self) -> Option<(u16, Password)> {
        match *self.body.first_chunk::<6>()? {
            [0, 0, 0, ..] => None,
            [low, high, a, b, c, d] => {
                Some((u16::from_le_bytes([low, high]), Password::from_bytes([a, b, c, d])))
            }
        }
    }

    pub(super) fn set_name(&self) -> Option<String> {
        let name = self.body.get(HEAD_LEN..).filter(|_| self.level().is_none())?;
        let name = windows_1252::until_zero(&name[..name.len().min(LONGEST_SET_NAME)]);
        // It is a file's name, in whatever encoding its system uses.
        Some(str::from_utf8(name).map_or_else(|_| windows_1252::decode(name), String::from))
    }

    /// Whether it holds a solution, playable or not.
    pub fn has_solution(&self) -> bool {
        self.level().is_some() && self.body.len() > HEAD_LEN
    }

    /// The solution that it holds, if it holds one.
    pub fn solution(&self) -> Option<Result<Solution, Fault>> {
        self.level()?;
        let (head, moves) = self.body.split_first_chunk()?;
        Some(self.decode(head, moves))
    }

    fn decode(&self, head: &[u8; HEAD_LEN], moves: &[u8]) -> Result<Solution, Fault> {
        let word = |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|n| head[at + n]));
        let (random_floor, stepping) = (head[7] & 7, head[7] >> 3 & 7);
        if random_floor > 3 && self.ruleset == Ruleset::Lynx {
            return Err(Fault::BadRandomFloor(random_floor));
        }
        let start = Start::default()
            .with_seed(Seed::new((word(8) & SEED_BITS).into()))
            .with_stepping(Stepping::ALL[usize::from(stepping)])
            .with_random_floor(Direction::from_code(random_floor));
        let moves = moves::decode(moves, self.offset + size_of::<u32>() + HEAD_LEN)?;
        Ok(Solution::new(start, moves, Tick::new(word(12).into())))
    }
}

/// Why a record's solution cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The record ends within a move.
    #[error("the move at byte {offset} is cut off by the end of its record")]
    MoveCutOff {
        /// Where in the file the move begins.
        offset: usize,
    },
    /// A move is neither directions nor a click.
    #[error("the move at byte {offset} has the value {value}, which means nothing")]
    UnknownMove {
        /// Where in the file the move begins.
        offset: usize,
        /// Its value.
        value: u16,
    },
    /// The random force floors' direction is not one of the four.
    #[error("its direction for random force floors has the code {0}, which means nothing")]
    BadRandomFloor(u8),
}
