//! Which way the traffic runs in each pipe, so that a trail need not point both ways.

use std::collections::HashSet;

use chickens_sim::{Block, Control, Direction, Grid, Item, Pos};

/// In a level larger than this the flow is left unknown, and trails point every way.
const MOST_BLOCKS: usize = 20_000;

/// Each exit that something can leave by, from the supplies on, however the interchanges are set.
/// What is turned away from an exit or an incubator has gone astray, and is not followed.
#[derive(Clone, Debug, Default)]
pub(super) struct Flow(HashSet<(Pos, Direction)>);

impl Flow {
    pub(super) fn of(grid: &Grid, twin_of: impl Fn(Pos) -> Option<Pos>) -> Self {
        let mut flow = Self::default();
        if grid.blocks().len() > MOST_BLOCKS {
            return flow;
        }
        let mut open: Vec<_> = grid
            .blocks()
            .flat_map(|(pos, block)| sources(block).map(move |exit| (pos, exit)))
            .collect();
        while let Some((from, exit)) = open.pop() {
            if flow.0.insert((from, exit))
                && let Some((pos, block)) = grid.meeting(from, exit)
            {
                match twin_of(pos).and_then(|twin| Some((twin, grid.get(twin)?))) {
                    Some((twin, warp)) => open.extend(warp.exits().iter().map(|exit| (twin, exit))),
                    None => open.extend(
                        ways_out(block, exit.opposite()).into_iter().map(|exit| (pos, exit)),
                    ),
                }
            }
        }
        flow
    }

    pub(super) fn leaves(&self, pos: Pos, exit: Direction) -> bool {
        self.0.contains(&(pos, exit))
    }

    pub(super) fn enters(&self, pos: Pos, entry: Direction) -> bool {
        pos.neighbour(entry).is_some_and(|from| self.leaves(from, entry.opposite()))
    }
}

fn sources(block: &Block) -> impl Iterator<Item = Direction> {
    let exits = match block {
        Block::FowlSupply { supply, .. } | Block::EggSupply(supply) => vec![supply.exit],
        Block::Pipes(layers) => match (layers.item(), layers.last()) {
            (Some(Item::Fowl { towards: Some(towards), .. }), _) => vec![towards],
            (Some(Item::Fowl { .. }), Some(top)) => top.shape.ends().into(),
            _ => Vec::new(),
        },
        _ => Vec::new(),
    };
    exits.into_iter()
}

fn ways_out(block: &Block, entry: Direction) -> Vec<Direction> {
    let shape = block.shape_through(entry);
    match (block, shape.and_then(|shape| shape.other_end(entry))) {
        (Block::Pipes(layers), Some(onward)) => match layers.item() {
            Some(Item::OneWay { towards }) if towards == entry => vec![entry],
            _ => vec![onward],
        },
        // The egg goes back the way that its hen came.
        (Block::Lay { .. }, Some(onward)) => vec![onward, entry],
        (_, Some(onward)) => vec![onward],
        (Block::Interchange(it), _) => {
            let by_stem = entry == it.stem;
            match (it.control, by_stem, entry == it.joined) {
                (Control::Fixed, false, true) => vec![it.stem],
                (Control::Fixed, ..) => vec![it.joined],
                (_, true, _) => vec![it.joined, it.joined.opposite()],
                (_, false, _) => vec![it.stem, entry.opposite()],
            }
        }
        (Block::Splitter { exits }, _) => exits.without(entry).iter().collect(),
        (&Block::Separator { fowl, eggs, .. }, _) => vec![fowl, eggs],
        _ => Vec::new(),
    }
}
