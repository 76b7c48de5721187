//! The five forms that a move can take (F4.5).

use alloc::vec::Vec;

use core_sim::Tick;

use super::{Fault, Unwritable};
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
    let mut moves =
        Vec::with_capacity(data.len() + 2 * data.iter().filter(|&&byte| is_triple(byte)).count());
    let mut earliest = 0;
    let mut push = |command: Command, gap: u64| {
        let tick = (earliest + gap) % TICK_MODULUS;
        moves.push(Move { tick: Tick::new(tick), command });
        earliest = tick + 1;
    };
    let mut at = 0;
    while let Some(&first) = data.get(at) {
        if is_triple(first) {
            for shift in [2, 4, 6] {
                push(Direction::from_code(first >> shift).into(), TRIPLE_GAP);
            }
            at += 1;
            continue;
        }
        let offset = start + at;
        let is_general = first & 0b1_0011 == 0b1_0011;
        let length = match first & 3 {
            1 => 1,
            2 => 2,
            _ if is_general => 2 + usize::from(first >> 2 & 3),
            _ => 4,
        };
        let bytes = data.get(at..at + length).ok_or(Fault::MoveCutOff { offset })?;
        let item = match *bytes {
            [only] => only.into(),
            _ => bytes.iter().rev().fold(0, |item, &byte| item << 8 | u64::from(byte)),
        };
        if is_general {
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

const fn is_triple(first: u8) -> bool {
    first.trailing_zeros() >= 2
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

/// Takes at each move the form that Tile World would (F4.8).
pub(super) fn encode(moves: &[Move], data: &mut Vec<u8>) -> Result<(), Unwritable> {
    let mut earliest = 0;
    let mut items = Vec::with_capacity(moves.len());
    for &Move { tick, command } in moves {
        let gap = tick.get().checked_sub(earliest).ok_or(Unwritable::OutOfOrder(tick))?;
        if tick.get() >= TICK_MODULUS {
            return Err(Unwritable::TooLong);
        }
        let value = general_value(command).ok_or(Unwritable::NoForm(tick))?;
        let code = (0..).zip(CODES).find(|&(_, known)| command == known.into()).map(|code| code.0);
        items.push(Item { gap, value, code });
        earliest = tick.get() + 1;
    }
    let mut rest = &items[..];
    while let [first, later @ ..] = rest {
        let triple = rest.first_chunk::<3>().map(|three| three.map(Item::third_of_triple));
        let (item, length);
        ((item, length), rest) = match triple {
            Some([Some(a), Some(b), Some(c)]) => ((a << 2 | b << 4 | c << 6, 1), &rest[3..]),
            _ => (first.alone(), later),
        };
        data.extend(&item.to_le_bytes()[..length]);
    }
    Ok(())
}

/// A move, in the terms of the file.
#[derive(Clone, Copy)]
struct Item {
    gap: u64,
    /// What stands for it in the general form.
    value: u64,
    /// Its place in [`CODES`], if it has one.
    code: Option<u64>,
}

impl Item {
    fn third_of_triple(self) -> Option<u64> {
        self.code.filter(|&code| code < 4 && self.gap == TRIPLE_GAP)
    }

    /// The integer of its shortest form, and how many bytes that has.
    fn alone(self) -> (u64, usize) {
        match (self.code, self.gap) {
            (Some(code), gap @ ..8) => (1 | code << 2 | gap << 5, 1),
            (Some(code), gap @ ..2048) => (2 | code << 2 | gap << 5, 2),
            (Some(code @ ..4), gap) => (3 | code << 2 | gap << 5, 4),
            (_, gap) => {
                let extra = (0..3u8).find(|extra| gap >> (2 + 8 * extra) == 0).unwrap_or(3);
                let item = 0b1_0011 | u64::from(extra) << 2 | self.value << 5 | gap << 14;
                (item, 2 + usize::from(extra))
            }
        }
    }
}

fn general_value(command: Command) -> Option<u64> {
    let place = |cells: i8| u16::from((cells + Offset::REACH).cast_unsigned());
    match command {
        Command::Go(Directions::NONE) | Command::Click(_) => None,
        Command::Go(directions) => Some(u8::from(directions).into()),
        Command::ClickRelative(offset) => {
            Some((FIRST_CLICK + CLICKS_PER_ROW * place(offset.dy()) + place(offset.dx())).into())
        }
    }
}
