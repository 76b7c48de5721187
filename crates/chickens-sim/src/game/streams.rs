//! Which pipes carry a stream, for views that are too far out to show its eggs.

use alloc::{vec, vec::Vec};

use super::Game;
use crate::{
    Direction, Egg, HOLD_TICKS, Kind, Pos, Species, UNITS_PER_BLOCK,
    graph::{Graph, LaneId, Rule},
};

/// A bit for each hop of a lane. Those past its end stand for the hops that follow.
type Hops = u64;

/// The six blocks between two eggs of the thinnest stream that holds a relay (C4.3).
const BEAM: Hops = 0b11_1111;

const _: () =
    assert!(BEAM.leading_zeros() as usize >= Graph::MAX_LANE_LENGTH / UNITS_PER_BLOCK as usize);

/// All eggs take the same ways.
const ANY_EGG: Kind = Kind::Egg(Egg { species: Species::WildDuck, colour: None });

/// Follows which links of a level carry something. A *link* is the pipe from the centre of a block,
/// by one of its exits, to the centre of the next.
///
/// A fowl lights the link that it is in. An egg lights that and the next five on its way, so a
/// stream that is dense enough to hold a relay is lit without a gap, on whichever tick it is seen.
#[derive(Clone, Debug, Default)]
pub struct Streams {
    /// By pair of lanes, in the order of the forward one's hops.
    lit: Vec<Hops>,
    /// By lane. It is all 0 between updates.
    found: Vec<Hops>,
}

impl Streams {
    /// Catches up with `game`, and tells `changed` of each link that has been lit or has gone out,
    /// from one of its two ends. At first none is lit. Every game must be of the same level.
    ///
    /// It takes one pass over the objects and the junctions, however long ago the last was.
    pub fn update(&mut self, game: &Game, mut changed: impl FnMut(Pos, Direction, bool)) {
        let (graph, state) = (game.level.graph(), &game.state);
        if self.found.len() != graph.lanes().len() {
            self.found = vec![0; graph.lanes().len()];
            self.lit = vec![0; graph.lanes().len() / 2];
        }
        for traveller in state.traffic.all() {
            let beam = if traveller.object.kind.is_egg() { BEAM } else { 1 };
            self.found[traveller.lane.0 as usize] |= beam << traveller.hop(graph).0;
        }
        let are_supplies_on = !state.population.is_dry && state.tick.get() > 0;
        for &node in graph.supplies.iter().filter(|_| are_supplies_on) {
            if let Rule::EggSupply { supply, .. } = graph[node].rule
                && u64::from(supply.interval.get()) <= HOLD_TICKS
            {
                self.found[graph[node].lane(supply.exit).0 as usize] |= BEAM;
            }
        }
        // In this order the junctions are read nearly in the order of memory.
        graph.lanes().for_each(|lane| self.shine_on(game, lane));
        let pairs = graph.lanes().step_by(2).zip(self.found.as_chunks_mut().0);
        for ((lane, found), lit) in pairs.zip(&mut self.lit) {
            let [forward, back] = core::mem::take(found);
            let spare = Hops::BITS - hop_count(graph, lane);
            let now = (forward & (Hops::MAX >> spare)) | (back.reverse_bits() >> spare);
            let mut flips = now ^ core::mem::replace(lit, now);
            while let Ok(number @ ..64) = u16::try_from(flips.trailing_zeros()) {
                let hop = graph.hop(lane, number);
                changed(hop.from, hop.exit, now >> number & 1 == 1);
                flips &= flips - 1;
            }
        }
    }

    /// Carries the light that reaches past the end of `lane` into those that follow.
    fn shine_on(&mut self, game: &Game, mut lane: LaneId) {
        let graph = game.level.graph();
        loop {
            let beyond = self.found[lane.0 as usize] >> hop_count(graph, lane);
            if beyond == 0 {
                return;
            }
            let (node, entry) = (&graph[graph[lane].to], graph[lane].entry);
            lane = match node.rule {
                Rule::Warp { twin: Some((twin, exit)) } => graph[twin].lane(exit),
                Rule::Warp { .. } | Rule::DeadEnd | Rule::OpenEnd | Rule::Incubator { .. } => {
                    return;
                }
                _ => node.lane(game.state.blocks.way_out(node, entry, ANY_EGG)),
            };
            let found = &mut self.found[lane.0 as usize];
            if *found & beyond == beyond {
                return;
            }
            *found |= beyond;
        }
    }
}

fn hop_count(graph: &Graph, lane: LaneId) -> u32 {
    u32::from(graph[lane].length).div_ceil(UNITS_PER_BLOCK.into())
}
