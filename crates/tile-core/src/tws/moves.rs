//! The five forms that a move can take (F4.5).

use alloc::vec::Vec;

use core_sim::Tick;

use super::Fault;
use crate::{
    Command,
    Direction::{self, East, North, South, West},
    Directions, Move, Offset,
};

/// Ticks wrap here, which matters because SuperCC leaves junk in the bits above.
const TICK_MODULUS: u64 = 1 << 23;
const TRIPLE_GAP: u64 = 3;
const FIRST_CLICK: u16 = 16;
const CLICKS_PER_ROW: u16 = 19;

/// What the three-bit direction codes stand for.
const CODES: [Directions; 8] = [
    Directions::of(&[North]),
    Directions::of(&[West]),
    Directions::of(&[South]),
    Directions::of(&[East]),
    Directions::of(&[North, West]),
    Directions::of(&[South, West]),
    Directions::of(&[North, East]),
    Directions::of(&[South, East]),
];

/// `start` is where in the file `data` begins, for errors.
pub(super) fn decode(data: &[u8], start: usize) -> Result<Vec<Move>, Fault> {
    let mut moves = Vec::with_capacity(data.len());
    let mut earliest = 0;
    let mut push = |command: Command, gap: u64| {
        let tick = (earliest + gap) % TICK_MODULUS;
        moves.push(Move { tick: Tick::new(tick), command });
        earliest = tick + 1;
    };
    let mut at = 0;
    while let Some(&first) = data.get(at) {
        let offset = start + at;
        let is_general = first & 0b1_0011 == 0b1_0011;
        let length = match first & 3 {
            0 | 1 => 1,
            2 => 2,
            _ if is_general => 2 + usize::from(first >> 2 & 3),
            _ => 4,
        };
        let bytes = data.get(at..at + length).ok_or(Fault::MoveCutOff { offset })?;
        let item = bytes.iter().rev().fold(0, |item, &byte| item << 8 | u64::from(byte));
        if first.trailing_zeros() >= 2 {
            for shift in [2, 4, 6] {
                push(Direction::from_code(first >> shift).into(), TRIPLE_GAP);
            }
        } else if is_general {
            let value = (item >> 5 & 0x1FF) as u16;
            push(general(value).ok_or(Fault::UnknownMove { offset, value })?, item >> 14);
        } else {
            // The short, medium and long forms differ only in how many bits the gap has.
            push(CODES[usize::from(first >> 2 & 7)].into(), item >> 5);
        }
        at += length;
    }
    Ok(moves)
}

fn general(value: u16) -> Option<Command> {
    let Some(click) = value.checked_sub(FIRST_CLICK) else {
        let directions = Directions::try_from(u8::try_from(value).ok()?).ok()?;
        return (!directions.is_empty()).then_some(directions.into());
    };
    let centred = |place: u16| Some(i8::try_from(place).ok()? - Offset::REACH);
    let offset = Offset::new(centred(click % CLICKS_PER_ROW)?, centred(click / CLICKS_PER_ROW)?)?;
    Some(Command::ClickRelative(offset))
}
