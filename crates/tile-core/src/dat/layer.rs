//! The run-length encoding of a layer (F1.3).

use alloc::vec::Vec;

use super::Unwritable;
use crate::{Cell, Layer, Tile};

const RUN: u8 = 0xFF;
const SHORTEST_RUN: u8 = 4;

/// Tiles past the last cell are ignored, and cells past the last tile are void (F1.7).
pub(super) fn decode(mut data: &[u8]) -> Layer {
    let mut layer = Layer::filled(Tile::VOID);
    let mut unfilled = &mut layer.tiles_mut()[..];
    loop {
        let (count, code);
        (count, code, data) = match *data {
            [RUN, count, code, ref rest @ ..] => (count.into(), code, rest),
            [] | [RUN, ..] => return layer,
            [code, ref rest @ ..] => (1, code, rest),
        };
        let run;
        (run, unfilled) = unfilled.split_at_mut(unfilled.len().min(count));
        run.fill(Tile::from_code(code));
    }
}

/// Void has no code, so the data stops where it begins.
pub(super) fn encode(layer: &Layer) -> Result<Vec<u8>, Unwritable> {
    let codes: Vec<u8> = layer.tiles().iter().map_while(|tile| tile.code()).collect();
    if let Some(first_void) = Cell::from_index(codes.len())
        && layer.tiles()[codes.len()..].iter().any(|&tile| tile != Tile::VOID)
    {
        return Err(Unwritable::Void(first_void));
    }
    let mut data = Vec::new();
    for run in codes.chunk_by(u8::eq).flat_map(|run| run.chunks(u8::MAX.into())) {
        match u8::try_from(run.len()) {
            Ok(count @ SHORTEST_RUN..) => data.extend([RUN, count, run[0]]),
            _ => data.extend(run),
        }
    }
    Ok(data)
}
