//! The run-length encoding of a layer (F1.3).

use crate::{Layer, Tile};

const RUN: u8 = 0xFF;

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
