//! Pipes that hold or observe something (C2.5, C5).

use core_sim::Sink;

use super::{Turn, arrivals::Fate};
use crate::{
    Event, Happening, Item, Kind, Layer, Object,
    graph::{NodeId, PipeRule, Slot},
};

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn reach_pipe(&mut self, node: NodeId, pipe: PipeRule, object: &mut Object) -> Fate {
        if let Some(tag) = pipe.tag.filter(|tag| tag.trigger.matches(object.kind)) {
            self.report(node, Happening::Sounded(tag.sound));
        }
        let Kind::Fowl(fowl) = &mut object.kind else {
            if pipe.probe.is_some_and(|hold| self.start_hold(node, hold)) {
                self.report_probe(node, true);
            }
            return Fate::GoesOn;
        };
        let Some((item, spent)) = pipe.item.zip(pipe.spent) else { return Fate::GoesOn };
        if core::mem::replace(&mut self.state.blocks.flags[spent], true) {
            return Fate::GoesOn;
        }
        fowl.is_sterile |= item == Item::Feed;
        fowl.is_super |= item == Item::Token;
        self.report(node, Happening::Took { fowl: *object, item });
        if item == Item::Bomb { Fate::IsGone } else { Fate::GoesOn }
    }

    pub(super) fn dim_probe(&mut self, node: NodeId, hold: Slot) {
        if self.end_hold(node, hold) {
            self.report_probe(node, false);
        }
    }

    fn report_probe(&mut self, node: NodeId, lit: bool) {
        let mut layers = self.graph.nodes_at(self.graph[node].pos);
        if let Some((Layer::Pipe(layer), _)) = layers.find(|&(_, other)| other == node) {
            self.report(node, Happening::Probed { layer, lit });
        }
    }
}
