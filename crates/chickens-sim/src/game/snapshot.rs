//! The canonical form of a game, which digests, equality and snapshots all use.
//!
//! It speaks of blocks and exits. Lanes, queues and timers are rebuilt from it.

use alloc::{borrow::Cow, vec::Vec};
use core::fmt;

use core_sim::{Seed, Tick};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    Game, State,
    blocks::{Blocks, Resting, Timed},
    goals::Standing,
    traffic::Traveller,
};
use crate::{
    Direction, HATCHING_TICKS, HOLD_TICKS, Kind, LAYING_TICKS, Level, Object, Players, Pos,
    Species, UNITS_PER_BLOCK,
    graph::{Graph, Node, NodeId, PipeRule, Rule, Slot, Switching},
    timing::HALF_BLOCK,
};

/// No game can count this far, and no sum of such counts overflows.
pub(super) const MAX_COUNT: u64 = 1 << 60;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Saved<'a> {
    tick: Tick,
    standing: Standing,
    next_id: u64,
    is_dry: bool,
    home: [u64; Species::COUNT],
    blocks: Cow<'a, Blocks>,
    /// By serial number.
    moving: Vec<Moving>,
}

/// An object that has left the centre of `from` by `exit`, and not yet reached the next.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Moving {
    object: Object,
    from: Pos,
    exit: Direction,
    distance: u8,
    /// The exit by which it came into `from`, for as long as it is in that block.
    entry: Option<Direction>,
}

impl Moving {
    fn new(graph: &Graph, traveller: Traveller) -> Self {
        let (number, distance) = traveller.hop(graph);
        let hop = graph.hop(traveller.lane, number);
        let entry = (distance < HALF_BLOCK).then(|| traveller.last_entry(graph));
        Self { object: traveller.object, from: hop.from, exit: hop.exit, distance, entry }
    }

    fn traveller(&self, graph: &Graph) -> Option<Traveller> {
        let port = graph.port(self.from, self.exit)?;
        let (lane, number) = port.way()?;
        let came_by = self.entry.unwrap_or(self.exit);
        let distance = u16::from(number) * u16::from(UNITS_PER_BLOCK) + u16::from(self.distance);
        let ticks_left =
            graph[lane].length.checked_sub(distance)? / u16::from(self.object.kind.speed());
        let traveller = Traveller { object: self.object, lane, came_by, ticks_left };
        let is_possible = ticks_left > 0
            && graph.port(self.from, came_by)?.layer == port.layer
            && Self::new(graph, traveller) == *self;
        is_possible.then_some(traveller)
    }
}

impl Game {
    pub(super) fn saved(&self) -> Saved<'_> {
        let (graph, state) = (self.level.graph(), &self.state);
        let mut moving: Vec<_> =
            state.traffic.all().map(|traveller| Moving::new(graph, traveller)).collect();
        moving.sort_unstable_by_key(|moving| moving.object.id);
        Saved {
            tick: state.tick,
            standing: state.standing,
            next_id: state.population.next_id,
            is_dry: state.population.is_dry,
            home: state.population.by_species.map(|census| census.home),
            blocks: Cow::Borrowed(&state.blocks),
            moving,
        }
    }
}

type Checked = Result<(), &'static str>;

fn require(condition: bool, otherwise: &'static str) -> Checked {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// Builds a state from its saved form, checking each part.
struct Loader<'a> {
    graph: &'a Graph,
    state: State,
    ids: Vec<u64>,
}

impl Loader<'_> {
    fn load(level: &Level, saved: Saved<'_>) -> Result<State, &'static str> {
        let Saved { tick, standing, next_id, is_dry, home, blocks, moving } = saved;
        let mut counts = home.into_iter().chain([tick.get(), next_id]);
        require(counts.all(|count| count < MAX_COUNT), "it counts too far")?;
        let absent = standing.active.difference(Players::first(level.draft().players));
        require(absent.is_empty(), "it has more players than its level")?;
        let mut state = State::empty(level, Seed::default());
        require(blocks.layout() == state.blocks.layout(), "its blocks are not its level's")?;
        (state.tick, state.standing) = (tick, standing);
        (state.population.next_id, state.population.is_dry) = (next_id, is_dry);
        for (census, home) in state.population.by_species.iter_mut().zip(home) {
            census.home = home;
        }

        let graph = level.graph();
        let mut loader = Loader { graph, state, ids: Vec::new() };
        graph.nodes().try_for_each(|(id, node)| loader.load_block(id, node, &blocks))?;
        loader.state.blocks = blocks.into_owned();
        loader.load_moving(&moving)?;
        loader.ids.sort_unstable();
        loader.ids.push(next_id);
        require(loader.ids.is_sorted_by(|a, b| a < b), "its serial numbers clash")?;
        loader.state.start_supplies(graph);
        Ok(loader.state)
    }

    fn load_block(&mut self, id: NodeId, node: &Node, blocks: &Blocks) -> Checked {
        match node.rule {
            Rule::Pipe(PipeRule { probe: Some(hold), .. })
            | Rule::Interchange { switching: Switching::Nearby { hold }, .. } => {
                blocks.holds[hold].map_or(Ok(()), |until| self.load_timer(id, until, HOLD_TICKS))
            }
            Rule::Lay { nest, .. } => {
                blocks.nests[nest].map_or(Ok(()), |Timed { resting, until }| {
                    self.load_resting(node, resting, false)?;
                    self.load_timer(id, until, LAYING_TICKS)
                })
            }
            Rule::Delay { cup, .. } => blocks.cups[cup].map_or(Ok(()), |egg| {
                self.state.population.of(egg.object.kind.species()).in_cups += 1;
                self.load_resting(node, egg, true)
            }),
            Rule::Incubator { clutch, .. } => self.load_clutch(id, clutch, blocks),
            Rule::FowlSupply { stock, left, .. } => {
                require(blocks.stocks[left] <= stock, "a supply has more than it began with")
            }
            _ => Ok(()),
        }
    }

    fn load_clutch(&mut self, id: NodeId, clutch: Slot, blocks: &Blocks) -> Checked {
        let species = |egg: &Timed| egg.resting.object.kind.species();
        let eggs = blocks.clutches[clutch].iter();
        let is_tidy =
            eggs.clone().is_sorted_by(|a, b| a.until <= b.until && species(a) == species(b));
        require(is_tidy, "an incubator's eggs are mixed up")?;
        for egg in eggs {
            self.state.population.of(species(egg)).in_incubators += 1;
            self.load_resting(&self.graph[id], egg.resting, true)?;
            self.load_timer(id, egg.until, HATCHING_TICKS)?;
        }
        Ok(())
    }

    fn load_timer(&mut self, id: NodeId, until: Tick, longest: u64) -> Checked {
        self.state.timers.set(until, id);
        let now = self.state.tick;
        require((now..now + longest).contains(&until), "a block waits for an impossible time")
    }

    fn load_resting(&mut self, node: &Node, resting: Resting, is_egg: bool) -> Checked {
        let fits = node.exits.contains(resting.entry) && resting.object.kind.is_egg() == is_egg;
        require(fits, "a block holds what it cannot")?;
        self.load_object(resting.object)
    }

    fn load_object(&mut self, Object { id, kind }: Object) -> Checked {
        require(self.graph.hosts(kind.species()), "it has a species that its level has not")?;
        if let Kind::Egg(egg) = kind {
            let is_wild = egg.species == Species::WildDuck;
            require(is_wild == egg.colour.is_none(), "only wild ducks' eggs are white")?;
        }
        self.state.population.add(kind);
        self.ids.push(id.get());
        Ok(())
    }

    fn load_moving(&mut self, moving: &[Moving]) -> Checked {
        let graph = self.graph;
        let travellers: Option<Vec<_>> =
            moving.iter().map(|moving| moving.traveller(graph)).collect();
        let mut travellers = travellers.ok_or("an object is outside the pipes")?;
        travellers.sort_unstable_by_key(|traveller| traveller.ticks_left);
        for traveller in travellers {
            self.load_object(traveller.object)?;
            self.state.traffic.push_back(graph.flock(traveller.object.kind), traveller);
        }
        let State { fights, traffic, tick, .. } = &mut self.state;
        for lane in graph.lanes().step_by(2) {
            fights.plan(graph, traffic, lane, tick.earlier_by(1));
        }
        Ok(())
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.level, self.saved()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (level, saved) = Deserialize::deserialize(deserializer)?;
        let state = Loader::load(&level, saved).map_err(D::Error::custom)?;
        Ok(Self { level, state })
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.level == other.level && self.saved() == other.saved()
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("level", &self.level).field("state", &self.saved()).finish()
    }
}
