//! Chance, for an author who is out of ideas: random blocks, random places and shuffled layers.

use std::num::NonZeroU32;

use chickens_sim::{Block, EggColour, Exits, PipeColour, Pos, Rect};
use core_sim::Pcg;

use crate::{
    Document, Kind, Region,
    fitting::{covers, orientations},
};

/// How many places scatter tries before it concludes that there is no room.
const TRIES: usize = 400;

fn below(chance: &mut Pcg, bound: usize) -> usize {
    let bound = NonZeroU32::new(u32::try_from(bound).unwrap_or(u32::MAX));
    bound.map_or(0, |bound| chance.below(bound) as usize)
}

/// What the question mark puts down: a block whose exits are all `inside`, if there is one.
/// Half are plain pipes, since a level needs more of those than of anything else.
pub(crate) fn random_block(chance: &mut Pcg, inside: Exits) -> Option<Block> {
    let any = Kind::all().nth(below(chance, 2 * Kind::COUNT)).unwrap_or(Kind::Pipe);
    let mut block = any.sample();
    let egg = *chance.choose(EggColour::ALL)?;
    match &mut block {
        Block::Incubator { colour, .. } => *colour = egg,
        Block::Pipes(layers) => {
            let mut pipe = layers[0].clone();
            pipe.colour = PipeColour::all().nth(below(chance, PipeColour::COUNT.into()))?;
            block = pipe.into();
        }
        _ => {}
    }
    let mut ways = orientations(&block);
    ways.retain(|way| covers(inside, way.exits()));
    chance.choose(&ways).cloned()
}

/// Squares of `region` drawn at random, enough of them to find a free one if many are free.
pub(crate) fn random_squares(chance: &mut Pcg, region: &Region) -> Vec<Pos> {
    let area = |rect: &Rect| usize::from(rect.width) * usize::from(rect.height);
    let total = region.rects().iter().map(area).sum();
    let square = |mut index: usize| {
        let rect = region.rects().iter().find(|rect| {
            let is_here = index < area(rect);
            index -= if is_here { 0 } else { area(rect) };
            is_here
        })?;
        let (x, y) = (index % usize::from(rect.width), index / usize::from(rect.width));
        Some(Pos::new(
            rect.origin.x + u16::try_from(x).ok()?,
            rect.origin.y + u16::try_from(y).ok()?,
        ))
    };
    if total > TRIES {
        return (0..TRIES).filter_map(|_| square(below(chance, total))).collect();
    }
    // A small region is tried in full, so that its last free square is found.
    let mut squares: Vec<_> = (0..total).filter_map(square).collect();
    shuffle(chance, &mut squares);
    squares
}

fn shuffle<T>(chance: &mut Pcg, items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(chance, last + 1));
    }
}

impl Document {
    /// Stacks the pipes of each block in `region` in a random order. What must be on top stays so.
    pub fn shuffle_layers(&mut self, region: &Region, chance: &mut Pcg) {
        for pos in region.occupied(self.grid()) {
            let shuffled = self.change_layers(pos, |pipes| {
                let free = pipes.iter().take_while(|pipe| pipe.item.is_none()).count();
                shuffle(chance, &mut pipes[..free]);
            });
            // A block that stands alone has no order.
            shuffled.ok();
        }
    }
}
