//! The glass of each block, and the order of diagonals that cross at a corner (C2.4).

use art::glass::{self, Finish};
use chickens_sim::{
    Block, BlockState, Corner, Diagonal, Direction, Draft, Exits, Grid, Layer, Pos,
};

use super::{Frame, depth::Slot};
use crate::{Stamp, Subject};

/// Another diagonal, through the corner that a pipe leaves its block by.
pub(super) struct Crossing {
    /// Whether the pipe is on top of it.
    pub(super) is_on_top: bool,
    /// The two neighbours that it runs through, each with its layer there.
    pub(super) beside: [(Direction, Layer); 2],
}

impl Crossing {
    pub(super) fn at(grid: &Grid, pos: Pos, corner: Direction) -> Option<Self> {
        let own = Diagonal::through(corner)?;
        let layers = [(7, 2), (1, 6)].map(|(beside, across)| {
            let block = grid.get(pos.neighbour(corner.clockwise(beside))?)?;
            block.layer_through(corner.clockwise(across))
        });
        // In an unfinished level, the other diagonal may stop at the corner.
        let either = layers[0].or(layers[1])?;
        Some(Self {
            is_on_top: grid.on_top(Corner::of(pos, corner)?) == own,
            beside: [(7, layers[0]), (1, layers[1])]
                .map(|(beside, layer)| (corner.clockwise(beside), layer.unwrap_or(either))),
        })
    }
}

pub(super) fn stamps(
    level: &Draft,
    pos: Pos,
    block: &Block,
    state: BlockState,
    frame: &Frame<'_>,
) -> Vec<Stamp> {
    let mut stamps = Vec::new();
    let mut lay = |glass, depth| stamps.push(Stamp::new(Subject::Glass(glass), pos.into(), depth));
    for (order, (layer, mut glass)) in (0u8..).zip(glass::pieces(level, pos, state)) {
        if let (Block::Pipes(layers), Layer::Pipe(number)) = (block, layer) {
            glass = glass.etched(layers[usize::from(number)].colour, frame.style);
        }
        // Where shadows of neighbours overlap, they keep one order.
        let order = 0.1 * f32::from(order) + 0.01 * f32::from(pos.x % 2 + 2 * (pos.y % 2));
        let mut crossed = Exits::NONE;
        for corner in glass.ends().iter() {
            let Some(crossing) = Crossing::at(&level.grid, pos, corner) else { continue };
            crossed = crossed.with(corner);
            let slot = if crossing.is_on_top { Slot::CornerAbove } else { Slot::CornerBeneath };
            for (beside, layer) in crossing.beside {
                lay(glass.overhang(corner, beside), slot.of(layer) + order);
            }
        }
        let slot = if glass.finish() == Finish::Rail { Slot::Items } else { Slot::Glass };
        lay(glass.without_overhangs(crossed), slot.of(layer) + order);
    }
    stamps
}
