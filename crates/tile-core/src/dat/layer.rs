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
        let singles = data.iter().position(|&code| code == RUN).unwrap_or(data.len());
        for (tile, &code) in unfilled.iter_mut().zip(&data[..singles]) {
            *tile = Tile::from_code(code);
        }
        let [_, count, code, ref rest @ ..] = data[singles..] else { return layer };
        let start = unfilled.len().min(singles);
        let end = unfilled.len().min(singles + usize::from(count));
        unfilled[start..end].fill(Tile::from_code(code));
        (unfilled, data) = (&mut unfilled[end..], rest);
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
