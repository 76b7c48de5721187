//! Files put together byte by byte, with no help from the writers.

use core_sim::Tick;
use tile_core::{Command, Move, dat, tws};

/// A layer of 1024 floors.
pub(crate) const FLOOR: &[u8] =
    &[0xFF, 255, 0, 0xFF, 255, 0, 0xFF, 255, 0, 0xFF, 255, 0, 0xFF, 4, 0];
/// The field of the password `ABCD`.
pub(crate) const PASSWORD: &[u8] = &[6, 5, 0xD8, 0xDB, 0xDA, 0xDD, 0];

pub(crate) fn counted(bytes: &[u8]) -> Vec<u8> {
    [&u16::try_from(bytes.len()).unwrap().to_le_bytes(), bytes].concat()
}

pub(crate) fn field(kind: u8, content: &[u8]) -> Vec<u8> {
    [&[kind, content.len().try_into().unwrap()], content].concat()
}

/// A level of 200 seconds and 3 chips.
pub(crate) fn body(number: u8, upper: &[u8], lower: &[u8], fields: &[u8]) -> Vec<u8> {
    [vec![number, 0, 200, 0, 3, 0, 1, 0], counted(upper), counted(lower), counted(fields)].concat()
}

pub(crate) fn plain_body(number: u8) -> Vec<u8> {
    body(number, FLOOR, FLOOR, PASSWORD)
}

pub(crate) fn dat_file(bodies: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = vec![0xAC, 0xAA, 2, 0, bodies.len().try_into().unwrap(), 0];
    bytes.extend(bodies.iter().flat_map(|body| counted(body)));
    bytes
}

pub(crate) fn dat_record(body: Vec<u8>) -> dat::Record {
    dat::LevelSet::parse(&dat_file(&[body])).unwrap().records()[0].clone()
}

/// A file of Lynx solutions.
pub(crate) fn tws_file(bodies: &[&[u8]]) -> Vec<u8> {
    let mut bytes = vec![0x35, 0x33, 0x9B, 0x99, 1, 0, 0, 0];
    for body in bodies {
        bytes.extend(u32::try_from(body.len()).unwrap().to_le_bytes());
        bytes.extend(*body);
    }
    bytes
}

/// A solution with the default start and a time of 100.
pub(crate) fn solved(number: u8, password: &str, moves: &[u8]) -> Vec<u8> {
    [&[number, 0], password.as_bytes(), &[0, 0, 0, 0, 0, 0, 100, 0, 0, 0], moves].concat()
}

pub(crate) fn tws_record(body: &[u8]) -> tws::Record {
    tws::SolutionFile::parse(&tws_file(&[body])).unwrap().records()[0].clone()
}

pub(crate) fn on(tick: u64, command: impl Into<Command>) -> Move {
    Move { tick: Tick::new(tick), command: command.into() }
}
