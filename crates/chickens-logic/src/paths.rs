//! How far objects can travel.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use chickens_sim::{
    Block, Control, Direction, Exits, Grid, Interchange, Item, Pos, Shape, UNITS_PER_BLOCK,
};

/// The plain pipe from one block's centre to the next that does or observes something.
pub(crate) struct Leg<'a> {
    blocks: u64,
    /// Nothing, at an open end.
    pub(crate) to: Option<Arrival<'a>>,
}

pub(crate) struct Arrival<'a> {
    at: Pos,
    entry: Direction,
    pub(crate) block: &'a Block,
}

/// Follows the pipe that leaves `at` by `exit`. The block at `at` must not be plain pipe, or that
/// could be a ring.
pub(crate) fn follow(grid: &Grid, mut at: Pos, mut exit: Direction) -> Leg<'_> {
    let mut blocks = 1;
    while let Some((next, block)) = grid.meeting(at, exit) {
        let entry = exit.opposite();
        let pipe = match block {
            Block::Pipes(layers) => layers.through(entry).filter(|(_, pipe)| pipe.is_plain()),
            _ => None,
        };
        let Some(onward) = pipe.and_then(|(_, pipe)| pipe.shape.other_end(entry)) else {
            return Leg { blocks, to: Some(Arrival { at: next, entry, block }) };
        };
        (at, exit, blocks) = (next, onward, blocks + 1);
    }
    Leg { blocks, to: None }
}

/// See [`Instruments::longest_path`](crate::Instruments::longest_path).
pub(crate) fn longest_path(grid: &Grid) -> u64 {
    let ticks = |mover: Mover| Routes::of(grid, mover).longest() * mover.ticks_per_block();
    ticks(Mover::Eggs).max(ticks(Mover::Fowl))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mover {
    Eggs,
    Fowl,
}

impl Mover {
    fn ticks_per_block(self) -> u64 {
        u64::from(UNITS_PER_BLOCK) / if self == Self::Eggs { 2 } else { 1 }
    }

    /// The exits by which these can set out from `block`.
    fn starts(self, block: &Block) -> Exits {
        match (self, block) {
            (Self::Eggs, Block::EggSupply(_) | Block::Lay { .. })
            | (Self::Fowl, Block::FowlSupply { .. } | Block::Incubator { .. }) => block.exits(),
            (Self::Fowl, Block::Pipes(layers)) => match (layers.item(), layers.last()) {
                (Some(Item::Fowl { towards: Some(exit), .. }), _) => Exits::NONE.with(exit),
                (Some(Item::Fowl { .. }), Some(pipe)) => pipe.shape.exits(),
                _ => Exits::NONE,
            },
            _ => Exits::NONE,
        }
    }

    /// The exits by which these can go on from a block other than a warp (C4.1, C5).
    fn ways_on(self, &Arrival { entry, block, .. }: &Arrival) -> Exits {
        let only = |exit| Exits::NONE.with(exit);
        match (block, block.shape_through(entry)) {
            (Block::Incubator { .. }, _) if self == Self::Fowl => only(entry),
            (Block::Incubator { .. } | Block::DeadEnd { .. }, _) => Exits::NONE,
            (Block::Pipes(layers), Some(shape)) => match layers.item() {
                Some(Item::OneWay { towards }) if shape.exits().contains(towards) => only(towards),
                _ => shape.exits().without(entry),
            },
            (_, Some(shape)) => shape.exits().without(entry),
            (&Block::Interchange(Interchange { stem, joined, control, .. }), _) => {
                let states = match control {
                    Control::Fixed => only(joined),
                    _ => Shape::straight(joined).exits(),
                };
                states.iter().map(|end| if entry == end { stem } else { end }).collect()
            }
            (Block::Splitter { exits }, _) => exits.without(entry),
            (&Block::Separator { fowl, eggs, .. }, _) => {
                only(if self == Self::Eggs { eggs } else { fowl })
            }
            _ => only(entry),
        }
    }
}

/// Every leg that one kind of object can reach.
#[derive(Default)]
struct Routes {
    /// The block and the exit at which each leg starts.
    starts: Vec<(Pos, Direction)>,
    numbers: BTreeMap<(Pos, Direction), usize>,
    blocks: Vec<u64>,
    /// The legs that can follow each.
    onward: Vec<Vec<usize>>,
}

impl Routes {
    fn of(grid: &Grid, mover: Mover) -> Self {
        let mut routes = Self::default();
        let mut warps = BTreeMap::<u32, Vec<(Pos, Direction)>>::new();
        for (at, block) in grid.blocks() {
            if let &Block::Warp { exit, pair } = block {
                warps.entry(pair).or_default().push((at, exit));
            }
            for exit in mover.starts(block).iter() {
                routes.number((at, exit));
            }
        }
        // Following a leg finds more, which are then followed in their turn.
        while let Some(&(at, exit)) = routes.starts.get(routes.blocks.len()) {
            let Leg { blocks, to } = follow(grid, at, exit);
            let onward = match to {
                Some(Arrival { at, block: Block::Warp { pair, .. }, .. }) => {
                    let twins = warps[pair].iter().filter(|(twin, _)| *twin != at);
                    twins.map(|&start| routes.number(start)).collect()
                }
                Some(to) => {
                    mover.ways_on(&to).iter().map(|exit| routes.number((to.at, exit))).collect()
                }
                None => Vec::new(),
            };
            routes.blocks.push(blocks);
            routes.onward.push(onward);
        }
        routes
    }

    fn number(&mut self, start: (Pos, Direction)) -> usize {
        *self.numbers.entry(start).or_insert_with(|| {
            self.starts.push(start);
            self.starts.len() - 1
        })
    }

    /// The blocks of the longest route. Kosaraju's algorithm meets the knots, in which every leg
    /// leads to every other, in the order of travel. A leg on no loop is a knot by itself.
    fn longest(&self) -> u64 {
        let mut before = vec![Vec::new(); self.blocks.len()];
        for (leg, onward) in self.onward.iter().enumerate() {
            for &next in onward {
                before[next].push(leg);
            }
        }
        // The longest route that ends with each leg's knot. It is 0 while the knot is gathered.
        let mut through: Vec<Option<u64>> = vec![None; self.blocks.len()];
        for first in self.finishing_order().into_iter().rev() {
            if through[first].is_some() {
                continue;
            }
            through[first] = Some(0);
            let (mut knot, mut gathered, mut lead) = (vec![first], 0, 0);
            while let Some(&leg) = knot.get(gathered) {
                for &earlier in &before[leg] {
                    lead = lead.max(*through[earlier].get_or_insert_with(|| {
                        knot.push(earlier);
                        0
                    }));
                }
                gathered += 1;
            }
            let total = lead + knot.iter().map(|&leg| self.blocks[leg]).sum::<u64>();
            for leg in knot {
                through[leg] = Some(total);
            }
        }
        through.into_iter().flatten().max().unwrap_or(0)
    }

    /// The legs, in the order in which a depth-first search is done with them.
    fn finishing_order(&self) -> Vec<usize> {
        let (mut order, mut is_seen) = (Vec::new(), vec![false; self.blocks.len()]);
        let mut stack: Vec<_> = (0..self.blocks.len()).map(|leg| (leg, false)).collect();
        while let Some((leg, is_done)) = stack.pop() {
            if is_done {
                order.push(leg);
            } else if !core::mem::replace(&mut is_seen[leg], true) {
                stack.push((leg, true));
                stack.extend(self.onward[leg].iter().map(|&next| (next, false)));
            }
        }
        order
    }
}
