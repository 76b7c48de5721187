//! Lay blocks (C5, C7).

use core_sim::Sink;

use super::{
    Turn,
    arrivals::Fate,
    blocks::{Resting, Timed},
    supplies,
};
use crate::{
    Event, Happening, Kind, LAYING_TICKS,
    graph::{NodeId, Rule, Slot},
};

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn reach_lay_block(&mut self, node: NodeId, nest: Slot, visitor: Resting) -> Fate {
        let Kind::Fowl(hen) = visitor.object.kind else { return Fate::GoesOn };
        if hen.is_sterile || self.state.population.is_full() {
            Fate::GoesOn
        } else if hen.is_super {
            self.lay(node, visitor);
            Fate::GoesOn
        } else if self.state.blocks.nests[nest].is_some() {
            Fate::GoesOn
        } else {
            let until = self.set_timer(node, LAYING_TICKS);
            self.state.blocks.nests[nest] = Some(Timed { resting: visitor, until });
            self.report(node, Happening::BeganLaying(visitor.object));
            Fate::Stays
        }
    }

    pub(super) fn finish_laying(&mut self, node: NodeId, nest: Slot) {
        let now = self.state.tick;
        if let Some(hen) = self.state.blocks.nests[nest].take_if(|hen| hen.until <= now) {
            if !self.state.population.is_full() {
                self.lay(node, hen.resting);
            }
            self.send_on(node, hen.resting);
        }
    }

    /// The egg leaves by the exit that the hen came in by.
    fn lay(&mut self, node: NodeId, Resting { object, entry }: Resting) {
        if let Kind::Fowl(hen) = object.kind
            && let Rule::Lay { colour, chance, .. } = self.graph[node].rule
        {
            let chance = &mut self.state.blocks.chance[chance];
            let egg = supplies::egg(hen.species, colour.or(hen.lays), chance);
            let egg = self.state.population.make(egg);
            self.report(node, Happening::Laid(egg));
            self.send(egg, node, self.graph[node].onward(entry), entry);
        }
    }
}
