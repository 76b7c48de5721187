//! Where objects come from (C1.4, C5, C7).

use alloc::vec::Vec;

use core_sim::{Pcg, Seed, Sink, Tick};

use super::{State, Turn, blocks, copying::clone_in_place, timers::Reminders};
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

/// The supplies that crowding has stopped (C7). They have no timer, and so cost nothing.
#[derive(Debug, Default)]
pub(super) struct Stopped {
    of_fowl: Vec<NodeId>,
    of_eggs: Vec<NodeId>,
}

clone_in_place!(Stopped { of_fowl, of_eggs });

impl Stopped {
    pub(super) fn footprint(&self) -> usize {
        size_of_val(&*self.of_fowl) + size_of_val(&*self.of_eggs)
    }
}

/// The first beat of a supply from `now` on: a multiple of its interval.
pub(super) fn next_beat(supply: Supply, now: Tick) -> Tick {
    Tick::new(now.get().next_multiple_of(supply.interval.get().into()))
}

fn set_going(timers: &mut Reminders<NodeId>, graph: &Graph, node: NodeId, now: Tick) {
    if let Rule::FowlSupply { supply, .. } | Rule::EggSupply { supply, .. } = graph[node].rule {
        timers.set(next_beat(supply, now), node);
    }
}

impl State {
    /// Counts the stocks, and sets each supply for its next beat.
    pub(super) fn start_supplies(&mut self, graph: &Graph) {
        for &node in &graph.supplies {
            if let Rule::FowlSupply { supply, left, .. } = graph[node].rule {
                self.population.of(supply.species).to_come += u64::from(self.blocks.stocks[left]);
            }
            set_going(&mut self.timers, graph, node, self.tick);
        }
    }

    /// Between ticks, restarts the supplies that have room again. Each keeps its rhythm (C7).
    #[inline]
    pub(super) fn resume_supplies(&mut self, graph: &Graph) {
        while let Some(node) = self.stopped.of_fowl.pop_if(|_| !self.population.is_full()) {
            set_going(&mut self.timers, graph, node, self.tick);
        }
        while let Some(node) = self.stopped.of_eggs.pop_if(|_| !self.population.is_dry) {
            set_going(&mut self.timers, graph, node, self.tick);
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
        if self.state.population.is_full() {
            return self.state.stopped.of_fowl.push(node);
        }
        self.state.blocks.stocks[left] -= 1;
        self.state.population.of(supply.species).to_come -= 1;
        let fowl = Fowl { lays: supply.colour, ..Fowl::ordinary(supply.species) };
        self.let_out(node, supply, Kind::Fowl(fowl));
    }

    pub(super) fn supply_egg(&mut self, node: NodeId, supply: Supply, chance: Slot) {
        if self.state.population.is_dry {
            return self.state.stopped.of_eggs.push(node);
        }
        let egg = egg(supply.species, supply.colour, &mut self.state.blocks.chance[chance]);
        self.let_out(node, supply, egg);
    }

    fn let_out(&mut self, node: NodeId, supply: Supply, kind: Kind) {
        let object = self.state.population.make(kind);
        self.report(node, Happening::LetOut(object));
        self.send(object, node, supply.exit, supply.exit);
        self.set_timer(node, supply.interval.get().into());
    }
}
