//! Delay blocks (C5).

use core_sim::Sink;

use super::{Turn, arrivals::Fate, blocks::Resting};
use crate::{
    Event, Happening, Player, Pos,
    graph::{NodeId, Rule, Slot},
};

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn reach_cup(&mut self, node: NodeId, cup: Slot, visitor: Resting) -> Fate {
        let kind = visitor.object.kind;
        if !kind.is_egg() || self.state.blocks.cups[cup].is_some() {
            return Fate::GoesOn;
        }
        self.state.blocks.cups[cup] = Some(visitor);
        self.state.population.of(kind.species()).in_cups += 1;
        self.report(node, Happening::Held(visitor.object));
        Fate::Stays
    }

    pub(super) fn release_at(&mut self, player: Player, pos: Pos) {
        if let Some((_, node)) = self.graph.nodes_at(pos).next() {
            self.release(player, node);
        }
    }

    pub(super) fn release_all(&mut self, player: Player) {
        for &node in &self.graph.cups {
            self.release(player, node);
        }
    }

    fn release(&mut self, player: Player, node: NodeId) {
        if let Rule::Delay { owner, cup } = self.graph[node].rule
            && owner == player
            && let Some(egg) = self.state.blocks.cups[cup].take()
        {
            self.state.population.of(egg.object.kind.species()).in_cups -= 1;
            self.report(node, Happening::Released(egg.object));
            self.send_on(node, egg);
        }
    }
}
