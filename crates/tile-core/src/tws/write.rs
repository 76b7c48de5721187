//! Solutions and their files as bytes (F4.8).

use alloc::{vec, vec::Vec};

use core_sim::Tick;

use super::{
    Record, SIGNATURE, SolutionFile, moves,
    record::{HEAD_LEN, LONGEST_SET_NAME, SEED_BITS},
};
use crate::{Direction, Move, Password, Ruleset, Solution, Stepping, TICKS_PER_SECOND};

impl Record {
    /// The record of a solution of the level with this number and password.
    ///
    /// Pedantic mode is not recorded. A solution with no moves, which the format cannot hold,
    /// gets one that comes after the end of its game.
    ///
    /// # Errors
    /// If the format cannot hold a move, or the time.
    pub fn of_solution(
        ruleset: Ruleset,
        number: u16,
        password: Password,
        solution: &Solution,
    ) -> Result<Self, Unwritable> {
        let start = solution.start;
        let (random_floor, stepping) = match ruleset {
            Ruleset::Lynx => (start.random_floor as u8, start.stepping),
            Ruleset::Ms if start.stepping.is_odd() => (0, Stepping::ODD),
            Ruleset::Ms => (0, Stepping::EVEN),
        };
        let seed = (start.seed.get() & u64::from(SEED_BITS)).to_le_bytes();
        let time = u32::try_from(solution.time.get()).map_err(|_| Unwritable::TooLong)?;
        let mut body = Self::of_password(number, password).body().to_vec();
        body.extend([0, random_floor | stepping.get() << 3]);
        body.extend(&seed[..size_of::<u32>()]);
        body.extend(time.to_le_bytes());
        let too_late =
            Move { tick: solution.time + TICKS_PER_SECOND, command: Direction::North.into() };
        let moves = if solution.moves.is_empty() { &[too_late] } else { &solution.moves[..] };
        moves::encode(moves, &mut body)?;
        Some(Self::new(ruleset, 0, &body)).filter(Self::has_solution).ok_or(Unwritable::NoLevel)
    }

    /// The record that makes a level's password known, without solving it.
    pub fn of_password(number: u16, password: Password) -> Self {
        Self::new(Ruleset::Ms, 0, &[&number.to_le_bytes()[..], &password.to_bytes()].concat())
    }
}

impl SolutionFile {
    /// A file of these records, which should be one for each level.
    ///
    /// `set_name` must be exactly that of the set (F2.3), or Tile World stops saving to the file.
    /// So one that is not ASCII, whose bytes differ from system to system, is left out.
    pub fn new(
        ruleset: Ruleset,
        set_name: Option<&str>,
        records: impl IntoIterator<Item = Record>,
    ) -> Self {
        let is_safe = |name: &&str| {
            (1..=LONGEST_SET_NAME).contains(&name.len())
                && name.bytes().all(|byte| (b' '..=b'~').contains(&byte))
        };
        let name = set_name
            .filter(is_safe)
            .map(|name| Record::new(ruleset, 0, &[&[0; HEAD_LEN], name.as_bytes(), &[0]].concat()));
        let code = match ruleset {
            Ruleset::Lynx => 1,
            Ruleset::Ms => 2,
        };
        let mut file = Self {
            ruleset,
            header: [SIGNATURE, [code, 0, 0, 0]].concat(),
            records: name.into_iter().chain(records).collect(),
            tail: vec![],
            damage: None,
        };
        file.lay_out();
        file
    }

    /// Puts `record` in place of those with its number and password, or else at the end.
    ///
    /// The other records keep their bytes. Padding is dropped, since Tile World would forget the
    /// solution before it.
    pub fn insert(&mut self, record: Record) {
        let is_replaced = |old: &Record| old.level().is_some() && old.level() == record.level();
        let place = self.records.iter().position(is_replaced).unwrap_or(self.records.len());
        self.records.retain(|old| !is_replaced(old));
        self.records.insert(place, record);
        self.lay_out();
    }

    /// The file. What was [parsed](Self::parse) comes back byte for byte, damage and all.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.header.clone();
        for body in self.records.iter().map(Record::body) {
            bytes.extend(&body.len().to_le_bytes()[..size_of::<u32>()]);
            bytes.extend(body);
        }
        bytes.extend(&self.tail);
        bytes
    }

    fn lay_out(&mut self) {
        self.records.retain(|record| !record.body().is_empty());
        let place = |offset, record: &mut Record| record.move_to(self.ruleset, offset);
        self.records.iter_mut().fold(self.header.len(), place);
    }
}

/// What a TWS file cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unwritable {
    /// The move on this tick is no later than the one before it.
    #[error("the move on tick {0} is out of order")]
    OutOfOrder(Tick),
    /// The move on this tick is no direction at all, or a click on a fixed cell:
    /// [`Solution::recorded`] makes those relative.
    #[error("a TWS file has no form for the move on tick {0}")]
    NoForm(Tick),
    /// A move comes after the last tick that a game can have, or the time passes 32 bits.
    #[error("the solution is too long for a TWS file")]
    TooLong,
    /// The number is 0 and the password empty, which marks the set's name.
    #[error("a solution needs a level's number or password")]
    NoLevel,
}
