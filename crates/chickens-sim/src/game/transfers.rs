//! Taking a tick's objects out of their lanes, through their nodes in order, and into new lanes.
//!
//! On a large level this is mostly waiting for memory. So they go through each stage in batches,
//! for which all that is needed can be fetched at once.

use alloc::vec::Vec;
use core::mem;

use core_sim::Sink;

use super::{
    Turn, copying::clone_in_place, prefetch::prefetch, sorting::Sorter, traffic::Traveller,
};
use crate::{
    Direction, Event, Kind, Object, ObjectId,
    graph::{Bearing, Flock, Graph, Lane, LaneId, NodeId, Rule},
};

/// So many arrivals are fetched for at once. What they need fits in the nearest cache.
const BATCH: usize = 64;

/// An object that has reached the centre of `node`.
#[derive(Clone, Copy, Debug)]
struct Arrival {
    /// Arrivals are taken by rank, and then by serial number.
    rank: u32,
    id: ObjectId,
    kind: Kind,
    node: NodeId,
    entry: Direction,
}

/// An object at the start of `lane`, in a block that it came into by `entry`.
#[derive(Clone, Copy, Debug)]
struct Departure {
    object: Object,
    lane: LaneId,
    entry: Direction,
}

/// Empty between ticks, and kept for its capacity.
#[derive(Debug, Default)]
pub(super) struct Transfers {
    arrivals: Vec<Arrival>,
    sorter: Sorter<Arrival>,
    departures: Vec<Departure>,
}

clone_in_place!(Transfers { arrivals, sorter, departures });

/// Arrivals in sense pipes come first, and then the others by serial number (C1.3).
///
/// For those that bear only on their own node, the order among nodes shows in nothing but the
/// events. So unless somebody listens, they are taken node by node, as they lie in memory.
fn rank(graph: &Graph, lane: Lane, is_heard: bool) -> u32 {
    match lane.bearing {
        Bearing::Relay => 0,
        Bearing::Node if !is_heard => 1 + lane.to.0,
        Bearing::Node | Bearing::Population => last_rank(graph),
    }
}

fn last_rank(graph: &Graph) -> u32 {
    1 + graph.node_count()
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn move_everything(&mut self) {
        let (arrivals, is_heard) = (&mut self.state.transfers.arrivals, self.events.is_listening());
        self.state.traffic.advance(self.graph, |Object { id, kind }, lane| {
            let lane = self.graph[lane];
            let rank = rank(self.graph, lane, is_heard);
            arrivals.push(Arrival { rank, id, kind, node: lane.to, entry: lane.entry });
        });
    }

    pub(super) fn run_arrivals(&mut self) {
        if self.state.transfers.arrivals.is_empty() {
            return;
        }
        let mut arrivals = mem::take(&mut self.state.transfers.arrivals);
        let sorter = &mut self.state.transfers.sorter;
        sorter.sort(&mut arrivals, last_rank(self.graph), |it| it.rank, |it| it.id.get());
        for batch in arrivals.chunks(BATCH) {
            self.prepare(batch);
            for &Arrival { id, kind, node, entry, .. } in batch {
                self.arrive(Object { id, kind }, node, entry);
            }
            self.run_departures();
        }
        arrivals.clear();
        self.state.transfers.arrivals = arrivals;
    }

    /// Reads the nodes that these arrivals reach, and the streams of the splitters among them.
    fn prepare(&self, batch: &[Arrival]) {
        let nodes = batch.iter().map(|arrival| &self.graph[arrival.node]);
        prefetch(self.graph, nodes.clone().map(|node| node.exits));
        // Reading the first stream is cheaper than a branch for the nodes that have none.
        let slots = nodes.map(|node| match node.rule {
            Rule::Splitter { chance } => chance.index(),
            _ => 0,
        });
        prefetch(self.graph, slots.map(|slot| self.state.blocks.chance.0.get(slot).cloned()));
    }

    /// Starts an object from the centre of `node`, without triggering it (C1.4).
    #[inline]
    pub(super) fn send(&mut self, object: Object, node: NodeId, entry: Direction, exit: Direction) {
        let lane = self.graph[node].lane(exit);
        self.state.transfers.departures.push(Departure { object, lane, entry });
    }

    /// Puts all that has been sent into its lanes, but for fowl that may first have to fight.
    #[inline]
    pub(super) fn run_departures(&mut self) {
        if !self.state.transfers.departures.is_empty() {
            self.depart();
        }
    }

    fn depart(&mut self) {
        let (graph, state) = (self.graph, &mut *self.state);
        let departures = state.transfers.departures.iter();
        state.traffic.prepare(graph, departures.clone().map(|it| (it.object.kind, it.lane)));
        for &Departure { object, lane, entry } in departures {
            let traveller = Traveller::setting_out(graph, object, lane, entry);
            let flock = graph.flock(object.kind);
            if graph.has_rivals() && flock != Flock::EGGS {
                state.fights.set_out(graph, traveller);
            } else {
                state.traffic.push_back(flock, traveller);
            }
        }
        state.transfers.departures.clear();
    }
}
