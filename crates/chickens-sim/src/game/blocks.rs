//! The changing state of a level's blocks.

use alloc::{collections::VecDeque, vec::Vec};
use core::ops::{Index, IndexMut};

use core_sim::{Pcg, Seed, Tick};
use serde::{Deserialize, Serialize};

use super::{copying::clone_in_place, traffic::Traveller};
use crate::{
    Direction, Object, Pos,
    graph::{Graph, NodeId, PipeRule, Rule, Slot, Switching},
};

/// One table for each sort of state, in the reading order of the blocks that have it.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Blocks {
    /// Whether an item is used up, or an interchange has been toggled from its first state.
    pub(super) flags: Table<bool>,
    /// When a relay lets go, or a probe goes out.
    pub(super) holds: Table<Option<Tick>>,
    pub(super) nests: Table<Option<Timed>>,
    pub(super) cups: Table<Option<Resting>>,
    /// The eggs in each incubator, oldest first.
    pub(super) clutches: Table<VecDeque<Timed>>,
    pub(super) stocks: Table<u32>,
    pub(super) chance: Table<Pcg>,
}

clone_in_place!(Blocks { flags, holds, nests, cups, clutches, stocks, chance });

/// An object that has stopped at the centre of a block with two exits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Resting {
    pub(super) object: Object,
    pub(super) entry: Direction,
}

impl Resting {
    /// The object as it will be when it sets out from `node`.
    pub(super) fn about_to_leave(self, graph: &Graph, node: NodeId) -> Traveller {
        let lane = graph[node].lane(graph[node].onward(self.entry));
        Traveller::setting_out(graph, self.object, lane, self.entry)
    }
}

/// A hen that is laying, or an egg that is hatching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Timed {
    pub(super) resting: Resting,
    pub(super) until: Tick,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Table<T>(pub(super) Vec<T>);

clone_in_place!(Table<T> { 0 });

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Index<Slot> for Table<T> {
    type Output = T;

    fn index(&self, slot: Slot) -> &T {
        &self.0[slot.index()]
    }
}

impl<T> IndexMut<Slot> for Table<T> {
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.0[slot.index()]
    }
}

/// The stream of the block at `pos` (C1.2).
pub(super) fn stream(seed: Seed, pos: Pos) -> Pcg {
    Pcg::new(seed, u64::from(pos.y) << 16 | u64::from(pos.x))
}

impl Blocks {
    /// The state before the first tick. Slots were handed out in the order of the nodes.
    pub(super) fn new(graph: &Graph, seed: Seed) -> Self {
        let mut blocks = Self::default();
        for (_, node) in graph.nodes() {
            match node.rule {
                Rule::Pipe(PipeRule { spent, probe, .. }) => {
                    blocks.flags.0.extend(spent.map(|_| false));
                    blocks.holds.0.extend(probe.map(|_| None));
                }
                Rule::Interchange {
                    switching: Switching::Player { .. } | Switching::Object { .. },
                    ..
                } => blocks.flags.0.push(false),
                Rule::Sense { .. } => blocks.holds.0.push(None),
                Rule::Lay { .. } => blocks.nests.0.push(None),
                Rule::Delay { .. } => blocks.cups.0.push(None),
                Rule::Incubator { .. } => blocks.clutches.0.push(VecDeque::new()),
                Rule::FowlSupply { stock, .. } => blocks.stocks.0.push(stock),
                _ => {}
            }
            if let Rule::Lay { .. } | Rule::Splitter { .. } | Rule::EggSupply { .. } = node.rule {
                blocks.chance.0.push(stream(seed, node.pos));
            }
        }
        blocks
    }

    /// The length and the size of an entry of each table.
    pub(super) fn layout(&self) -> [(usize, usize); 7] {
        const fn of<T>(table: &Table<T>) -> (usize, usize) {
            (table.0.len(), size_of::<T>())
        }
        let Self { flags, holds, nests, cups, clutches, stocks, chance } = self;
        [of(flags), of(holds), of(nests), of(cups), of(clutches), of(stocks), of(chance)]
    }

    pub(super) fn footprint(&self) -> usize {
        let hatching: usize = self.clutches.0.iter().map(VecDeque::len).sum();
        let tables: usize = self.layout().iter().map(|(length, size)| length * size).sum();
        tables + hatching * size_of::<Timed>()
    }
}
