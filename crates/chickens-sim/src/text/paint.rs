//! A colour that is given to one pipe runs along the unpainted pipes that it is joined to.

use alloc::{
    collections::{BTreeSet, VecDeque},
    vec::Vec,
};

use crate::{Block, Grid, Pipe, PipeColour, Pos};

/// A block, and one of its layers.
pub(super) type Spot = (Pos, u8);

fn pipe(grid: &Grid, (pos, layer): Spot) -> Option<&Pipe> {
    match grid.get(pos)? {
        Block::Pipes(layers) => layers.get(usize::from(layer)),
        _ => None,
    }
}

/// The ordinary pipes that the one at `spot` is joined to, with their colours.
fn joined(grid: &Grid, spot: Spot) -> [Option<(Spot, PipeColour)>; 2] {
    let Some(own) = pipe(grid, spot) else { return [None; 2] };
    own.shape.ends().map(|end| {
        let across = spot.0.neighbour(end)?;
        let (layer, pipe) = grid.get(across)?.pipe_through(end.opposite())?;
        Some(((across, layer), pipe.colour))
    })
}

/// Gives each unpainted pipe the colour of the nearest `painted` one along it.
pub(super) fn spread(grid: &mut Grid, mut painted: BTreeSet<Spot>) {
    let mut wet: VecDeque<_> = painted.iter().copied().collect();
    while let Some(spot) = wet.pop_front() {
        let colour = pipe(grid, spot).map(|pipe| pipe.colour).unwrap_or_default();
        for ((pos, layer), _) in joined(grid, spot).into_iter().flatten() {
            if painted.insert((pos, layer))
                && let Some(Block::Pipes(layers)) = grid.get_mut(pos)
            {
                layers.paint(layer, colour);
                wet.push_back((pos, layer));
            }
        }
    }
}

/// Pipes from which [`spread`] brings back every colour in `grid`: both sides of each change of
/// colour, and one pipe of each stretch that is all of some other colour than the standard one.
pub(super) fn sources(grid: &Grid) -> BTreeSet<Spot> {
    let (mut sources, mut seen) = (BTreeSet::new(), BTreeSet::new());
    for (pos, block) in grid.blocks() {
        let Block::Pipes(layers) = block else { continue };
        for (layer, own) in (0..).zip(layers.iter()) {
            if own.colour == PipeColour::STANDARD || !seen.insert((pos, layer)) {
                continue;
            }
            let (mut stretch, mut next, mut changes) = (Vec::from([(pos, layer)]), 0, false);
            while let Some(&spot) = stretch.get(next) {
                for (other, colour) in joined(grid, spot).into_iter().flatten() {
                    if colour != own.colour {
                        sources.extend([spot, other]);
                        changes = true;
                    } else if seen.insert(other) {
                        stretch.push(other);
                    }
                }
                next += 1;
            }
            if !changes {
                // A lone plain pipe can be written as a digit.
                let is_lone = |(pos, _): &Spot| matches!(grid.get(*pos), Some(Block::Pipes(pipes)) if pipes.len() == 1 && pipes[0].is_plain());
                sources.insert(stretch.into_iter().find(is_lone).unwrap_or((pos, layer)));
            }
        }
    }
    sources
}
