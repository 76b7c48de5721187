//! Incubators (C6).

use core_sim::Sink;

use super::{
    Turn,
    arrivals::Fate,
    blocks::{Resting, Timed},
};
use crate::{
    EggColour, Event, HATCHING_TICKS, Happening, Kind,
    graph::{NodeId, Slot},
};

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn reach_incubator(
        &mut self,
        node: NodeId,
        colour: EggColour,
        clutch: Slot,
        visitor: Resting,
    ) -> Fate {
        let Kind::Egg(egg) = visitor.object.kind else { return Fate::GoesOn };
        let last = self.state.blocks.clutches[clutch].back().map(|last| last.resting.object);
        // C6.2
        if egg.colour.is_none_or(|own| own == colour)
            && last.is_none_or(|last| last.kind.species() == egg.species)
        {
            let until = self.set_timer(node, HATCHING_TICKS);
            self.state.blocks.clutches[clutch].push_back(Timed { resting: visitor, until });
            self.state.population.of(egg.species).in_incubators += 1;
            self.report(node, Happening::Incubated(visitor.object));
            return Fate::Stays;
        }
        // C6.3
        self.report(node, Happening::Smashed(visitor.object));
        if let Some(last) = last {
            self.state.blocks.clutches[clutch].pop_back();
            self.state.population.of(last.kind.species()).in_incubators -= 1;
            self.state.population.remove(last.kind);
            self.report(node, Happening::Smashed(last));
        }
        Fate::IsGone
    }

    /// C6.4
    pub(super) fn hatch(&mut self, node: NodeId, clutch: Slot) {
        let now = self.state.tick;
        while let Some(Timed { resting: egg, .. }) =
            self.state.blocks.clutches[clutch].pop_front_if(|egg| egg.until <= now)
        {
            let species = egg.object.kind.species();
            self.state.population.of(species).in_incubators -= 1;
            let object = self.state.population.hatch(species);
            self.report(node, Happening::Hatched(object));
            self.send_on(node, Resting { object, ..egg });
        }
    }
}
