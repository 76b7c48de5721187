//! Where objects come from (C1.4, C5, C7).

use core_sim::{Pcg, Seed, Sink, Tick};

use super::{State, Turn, blocks};
use crate::{
    Egg, EggColour, Event, Fowl, Happening, Item, Kind, Species, Supply,
    graph::{Graph, NodeId, PipeRule, Rule, Slot},
};

/// An egg of the `set` colour or a random one. Wild ducks' eggs are white (C3.5).
pub(super) fn egg(species: Species, set: Option<EggColour>, chance: &mut Pcg) -> Kind {
    let colour = match species {
        Species::WildDuck => None,
        _ => set.or_else(|| chance.choose(EggColour::ALL).copied()),
    };
    Kind::Egg(Egg { species, colour })
}

impl State {
    /// Counts the stocks, and sets each supply for its next beat: a multiple of its interval.
    pub(super) fn start_supplies(&mut self, graph: &Graph) {
        for (id, node) in graph.nodes() {
            if let Rule::FowlSupply { supply, left, .. } = node.rule {
                self.population.of(supply.species).to_come += u64::from(self.blocks.stocks[left]);
            }
            if let Rule::FowlSupply { supply, .. } | Rule::EggSupply { supply, .. } = node.rule {
                let beat = self.tick.get().next_multiple_of(supply.interval.get().into());
                self.timers.set(Tick::new(beat), id);
            }
        }
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn place_starting_fowl(&mut self, seed: Seed) {
        for (id, node) in self.graph.nodes() {
            if let Rule::Pipe(PipeRule { item: Some(Item::Fowl { species, towards }), .. }) =
                node.rule
                && let Some(exit) =
                    towards.or_else(|| node.exits.choose(&mut blocks::stream(seed, node.pos)))
            {
                let fowl = self.state.population.make(Kind::Fowl(Fowl::ordinary(species)));
                self.send(fowl, id, node.onward(exit), exit);
            }
        }
    }

    pub(super) fn supply_fowl(&mut self, node: NodeId, supply: Supply, left: Slot) {
        if self.state.blocks.stocks[left] == 0 {
            return;
        }
        if !self.state.population.is_full() {
            self.state.blocks.stocks[left] -= 1;
            self.state.population.of(supply.species).to_come -= 1;
            let fowl = Fowl { lays: supply.colour, ..Fowl::ordinary(supply.species) };
            self.let_out(node, supply, Kind::Fowl(fowl));
        }
        self.set_timer(node, supply.interval.get().into());
    }

    pub(super) fn supply_egg(&mut self, node: NodeId, supply: Supply, chance: Slot) {
        if !self.state.population.is_dry {
            let egg = egg(supply.species, supply.colour, &mut self.state.blocks.chance[chance]);
            self.let_out(node, supply, egg);
        }
        self.set_timer(node, supply.interval.get().into());
    }

    fn let_out(&mut self, node: NodeId, supply: Supply, kind: Kind) {
        let object = self.state.population.make(kind);
        self.report(node, Happening::LetOut(object));
        self.send(object, node, supply.exit, supply.exit);
    }
}
