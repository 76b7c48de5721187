//! The engine.

mod arrivals;
mod blocks;
mod commands;
mod cups;
mod event;
mod fights;
mod goals;
mod incubators;
mod interchanges;
mod laying;
mod pipes;
mod population;
mod snapshot;
mod supplies;
mod timers;
mod traffic;
mod view;

use alloc::vec::Vec;
use core::convert::Infallible;

use core_sim::{Digest, Format, Seed, Simulation, Sink, Status, Tick};

use self::{
    blocks::Blocks,
    fights::Fights,
    goals::Standing,
    population::Population,
    timers::Reminders,
    traffic::{Arrival, Traffic},
};
pub use self::{
    commands::{Command, Input},
    event::{Event, Happening},
    goals::{Loss, Outcome},
    population::Census,
    view::{Activity, BlockState, ObjectView, Tally},
};
use crate::{
    Goal, Level, Players,
    graph::{Graph, NodeId},
};

/// A game of Chickens: a [`Simulation`] with a read-only view.
///
/// A tick costs what happens in it. The level's area, and objects that are only travelling, cost
/// nothing.
#[derive(Clone)]
pub struct Game {
    level: Level,
    state: State,
}

/// All of a game that changes.
#[derive(Clone)]
struct State {
    tick: Tick,
    standing: Standing,
    population: Population,
    blocks: Blocks,
    traffic: Traffic,
    timers: Reminders<NodeId>,
    fights: Fights,
    /// Empty between ticks, and kept for its capacity.
    arrivals: Vec<Arrival>,
}

impl State {
    /// A state with no objects and no timers.
    fn empty(level: &Level, seed: Seed) -> Self {
        let active = Players::first(level.draft().players);
        Self {
            tick: Tick::ZERO,
            standing: Standing { status: Status::Playing, active },
            population: Population::new(level.object_limit()),
            blocks: Blocks::new(level.graph(), seed),
            traffic: Traffic::new(level.graph()),
            timers: Reminders::default(),
            fights: Fights::default(),
            arrivals: Vec::new(),
        }
    }
}

/// One tick being played. Each part of the rules adds its own methods.
struct Turn<'a, S> {
    graph: &'a Graph,
    state: &'a mut State,
    events: &'a mut S,
}

impl<S: Sink<Event>> Turn<'_, S> {
    fn report(&mut self, node: NodeId, what: Happening) {
        self.events.emit(Event { at: self.graph[node].pos, what });
    }
}

impl Game {
    /// The game before its first tick. A level that fixes its seed ignores `seed` (C1.2).
    pub fn start(level: &Level, seed: Seed) -> Self {
        let (graph, seed) = (level.graph(), level.draft().seed.unwrap_or(seed));
        let mut state = State::empty(level, seed);
        state.start_supplies(graph);
        let mut turn = Turn { graph, state: &mut state, events: &mut () };
        turn.place_starting_fowl(seed);
        // Nobody touches yet, but this puts the fowl in their lanes.
        turn.run_fights();
        Self { level: level.clone(), state }
    }

    /// A copy whose every draw from now on follows from `seed`, even if the level fixes its own.
    /// Looking ahead on it tells nothing of what this game will draw.
    pub fn with_other_chance(&self, seed: Seed) -> Self {
        let mut copy = self.clone();
        copy.state.blocks.chance = Blocks::new(self.level.graph(), seed).chance;
        copy
    }
}

impl Simulation for Game {
    type Level = Level;
    type Start = Seed;
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;
    type Error = Infallible;

    const SNAPSHOT: Format = Format::new("Chickens snapshot", *b"CHKS", 1).with_limit(512 << 20);
    const REPLAY: Format = Format::new("Chickens replay", *b"CHKR", 1);

    fn new(level: &Level, seed: &Seed) -> Result<Self, Infallible> {
        Ok(Self::start(level, *seed))
    }

    /// Plays a tick in the order of C1.3.
    fn step(&mut self, input: &Input, events: &mut impl Sink<Event>) {
        let Self { level, state } = self;
        if state.standing.status.is_over() {
            return;
        }
        let left_before =
            if level.goal() == Goal::LastLeft { state.sides_left(level) } else { Players::NONE };
        // Starting fowl count as let out on tick 0, so nothing moves in it (C1.4).
        if state.tick > Tick::ZERO {
            state.traffic.advance(level.graph(), &mut state.arrivals);
        }
        let mut turn = Turn { graph: level.graph(), state, events };
        turn.obey(input);
        turn.run_timers();
        turn.run_arrivals();
        turn.run_fights();
        state.judge(level, left_before);
        state.tick = state.tick.next();
    }

    fn tick(&self) -> Tick {
        self.state.tick
    }

    fn status(&self) -> Status<Outcome> {
        self.state.standing.status
    }

    fn footprint(&self) -> usize {
        let State { blocks, traffic, timers, fights, .. } = &self.state;
        let tables = blocks.footprint() + traffic.footprint();
        size_of::<Self>() + tables + timers.footprint() + fights.footprint()
    }

    fn digest(&self) -> Digest {
        Digest::of(&(self.level.digest(), self.saved()))
    }
}
