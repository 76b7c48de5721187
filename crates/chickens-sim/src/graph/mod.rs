//! A level compiled for play.
//!
//! Each centre at which something can happen is a [`Node`]. The plain pipe between two nodes is a
//! pair of [`Lane`]s, one each way. An object costs nothing from when it enters a lane until it
//! arrives at the far end.

mod compile;
mod node;

use alloc::vec::Vec;
use core::ops::Index;

pub(crate) use node::{Bearing, Node, PipeRule, Rule, Slot, Switching};

use crate::{Direction, Exits, Kind, Layer, Players, Pos, Rect, Species, UNITS_PER_BLOCK};

/// Longer pipes are cut at waypoints. That bounds how far ahead an arrival can be, and how many
/// objects outside a rectangle the view has to pass over.
const MAX_LANE_BLOCKS: usize = 50;

/// Nodes other than waypoints and open ends are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NodeId(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LaneId(pub(crate) u32);

impl LaneId {
    const NONE: Self = Self(u32::MAX);

    /// The lane through the same pipe the other way.
    pub(crate) const fn reverse(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The one of the two lanes that stands for their pipe.
    pub(crate) const fn forward(self) -> Self {
        Self(self.0 & !1)
    }
}

/// The way from one node's centre to the next. Every arrival reads two, so it is kept small.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lane {
    pub(crate) to: NodeId,
    /// In fortieths of a block.
    pub(crate) length: u16,
    /// The exit by which it comes into its last block.
    pub(crate) entry: Direction,
    pub(crate) bearing: Bearing,
}

/// One block's worth of a lane: from the centre of `from`, by `exit`, to the next centre.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub(crate) from: Pos,
    pub(crate) exit: Direction,
}

/// What leaving a block's centre by one of its exits puts an object on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Port {
    lane: LaneId,
    hop: u8,
    pub(crate) layer: Layer,
}

impl Port {
    /// The lane and the number of the hop, unless no object can ever go this way.
    pub(crate) fn way(self) -> Option<(LaneId, u8)> {
        (self.lane != LaneId::NONE).then_some((self.lane, self.hop))
    }
}

#[derive(Clone, Copy, Debug)]
struct Cell {
    x: u16,
    exits: Exits,
    first_port: u32,
}

/// Objects that move at one speed and never fight each other: all eggs, or one side's fowl.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Flock(pub(crate) u8);

impl Flock {
    pub(crate) const EGGS: Self = Self(0);
    pub(crate) const MAX_COUNT: usize = 1 + Species::COUNT;
}

#[derive(Debug, Default)]
pub(crate) struct Graph {
    nodes: Vec<Node>,
    lanes: Vec<Lane>,
    hops: Vec<Hop>,
    /// By lane.
    first_hops: Vec<u32>,
    /// The blocks in reading order, and where each row of them starts.
    cells: Vec<Cell>,
    row_starts: Vec<usize>,
    ports: Vec<Port>,
    /// The flock of each species that the level brings into play.
    flocks: [Option<Flock>; Species::COUNT],
    pub(crate) flock_count: u8,
    pub(crate) longest_lane: u16,
    pub(crate) sides: Vec<Players>,
    /// The players whose eggs some supply lets out without end.
    pub(crate) endless: Players,
    pub(crate) cups: Vec<NodeId>,
    pub(crate) supplies: Vec<NodeId>,
}

impl Graph {
    /// In fortieths of a block, and so in the ticks that fowl take.
    pub(crate) const MAX_LANE_LENGTH: usize = MAX_LANE_BLOCKS * UNITS_PER_BLOCK as usize;

    pub(crate) fn nodes(&self) -> impl Iterator<Item = (NodeId, &Node)> {
        (0..).map(NodeId).zip(&self.nodes)
    }

    pub(crate) fn node_count(&self) -> u32 {
        narrow(self.nodes.len())
    }

    pub(crate) fn lanes(&self) -> impl ExactSizeIterator<Item = LaneId> + use<> {
        (0..narrow(self.lanes.len())).map(LaneId)
    }

    /// The node at which `lane` starts.
    pub(crate) fn start(&self, lane: LaneId) -> NodeId {
        self[lane.reverse()].to
    }

    pub(crate) const fn hop_count(&self) -> usize {
        self.hops.len()
    }

    pub(crate) fn hop(&self, lane: LaneId, number: u16) -> Hop {
        self.hops[self.first_hops[lane.0 as usize] as usize + usize::from(number)]
    }

    pub(crate) fn port(&self, pos: Pos, exit: Direction) -> Option<Port> {
        Some(self.ports[self.port_index(pos, exit)?])
    }

    /// The node whose centre `exit` of the block at `pos` leads to, unless that is plain pipe.
    pub(crate) fn node_through(&self, pos: Pos, exit: Direction) -> Option<NodeId> {
        match self.port(pos, exit)?.way()? {
            (lane, 0) => Some(self.start(lane)),
            _ => None,
        }
    }

    /// The nodes of the block at `pos`, each once for every exit that it has.
    pub(crate) fn nodes_at(&self, pos: Pos) -> impl Iterator<Item = (Layer, NodeId)> {
        let ports = self.cell(pos).map_or(&[][..], |cell| self.ports_of(cell));
        ports.iter().filter_map(|port| match port.way()? {
            (lane, 0) => Some((port.layer, self.start(lane))),
            _ => None,
        })
    }

    /// Every lane that passes through `rect`, once.
    pub(crate) fn lanes_in(&self, rect: Rect) -> Vec<LaneId> {
        if rect == Rect::ALL {
            return self.lanes().collect();
        }
        let columns = rect.columns();
        let mut lanes = Vec::new();
        for row in rect.rows(u16::MAX).map_while(|y| self.row(y)) {
            let row = &row[row.partition_point(|cell| cell.x < columns.start)..];
            let cells = row.iter().take_while(|cell| cell.x < columns.end);
            let ways = cells.flat_map(|&cell| self.ports_of(cell)).filter_map(|port| port.way());
            lanes.extend(ways.map(|(lane, _)| lane.forward()));
        }
        lanes.sort_unstable();
        lanes.dedup();
        lanes.into_iter().flat_map(|lane| [lane, lane.reverse()]).collect()
    }

    /// The node that stands for the centre of `node`, which twin warps share (C3.3).
    pub(crate) fn centre(&self, node: NodeId) -> NodeId {
        match self[node].rule {
            Rule::Warp { twin: Some((twin, _)) } => node.min(twin),
            _ => node,
        }
    }

    /// Whether objects of this species can ever be in the level.
    pub(crate) fn hosts(&self, species: Species) -> bool {
        self.flocks[species as usize].is_some()
    }

    pub(crate) fn flock(&self, kind: Kind) -> Flock {
        match kind {
            Kind::Egg(_) => Flock::EGGS,
            Kind::Fowl(fowl) => self.flocks[fowl.species as usize].unwrap_or(Flock::EGGS),
        }
    }

    pub(crate) fn flocks_of_fowl(&self) -> impl Iterator<Item = Flock> + Clone + use<> {
        (1..self.flock_count).map(Flock)
    }

    /// Whether any two fowl can ever fight.
    pub(crate) const fn has_rivals(&self) -> bool {
        self.flock_count > 2
    }

    fn row(&self, y: u16) -> Option<&[Cell]> {
        let &[start, end] = self.row_starts.get(usize::from(y)..)?.first_chunk()?;
        Some(&self.cells[start..end])
    }

    fn cell(&self, pos: Pos) -> Option<Cell> {
        let row = self.row(pos.y)?;
        Some(row[row.binary_search_by_key(&pos.x, |cell| cell.x).ok()?])
    }

    fn ports_of(&self, cell: Cell) -> &[Port] {
        &self.ports[cell.first_port as usize..][..cell.exits.len()]
    }

    fn port_index(&self, pos: Pos, exit: Direction) -> Option<usize> {
        let cell = self.cell(pos).filter(|cell| cell.exits.contains(exit))?;
        Some(cell.first_port as usize + cell.exits.rank(exit))
    }
}

impl Index<NodeId> for Graph {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node.0 as usize]
    }
}

impl Index<LaneId> for Graph {
    type Output = Lane;

    fn index(&self, lane: LaneId) -> &Lane {
        &self.lanes[lane.0 as usize]
    }
}

/// An index into one of a game's tables, which the limits on size and objects keep small.
pub(crate) fn narrow(index: usize) -> u32 {
    u32::try_from(index).expect("no table of a level or a game has 2^32 entries")
}
