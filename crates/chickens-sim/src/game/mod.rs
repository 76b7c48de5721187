//! The engine.

mod arrivals;
mod blocks;
mod calendar;
mod commands;
mod copying;
mod cups;
mod event;
mod fights;
mod goals;
mod hashing;
mod idling;
mod incubators;
mod interchanges;
mod laying;
mod pipes;
mod population;
mod prefetch;
mod snapshot;
mod sorting;
mod streams;
mod supplies;
mod timers;
mod traffic;
mod transfers;
mod view;

use core::convert::Infallible;

use core_sim::{Digest, Format, Seed, Simulation, Sink, Status, Tick};

use self::{
    blocks::Blocks, copying::clone_in_place, fights::Fights, goals::Standing,
    population::Population, supplies::Stopped, timers::Reminders, traffic::Traffic,
    transfers::Transfers,
};
pub use self::{
    commands::{Command, Input},
    event::{Event, Happening},
    goals::{Loss, Outcome},
    population::Census,
    streams::Streams,
    view::{Activity, BlockState, ObjectView, Tally},
};
use crate::{
    Goal, Level, Players,
    graph::{Graph, NodeId},
};

/// A game of Chickens: a [`Simulation`] with a read-only view.
///
/// A tick costs what happens in it. The level's area, and objects that are only travelling, cost
/// nothing, and [`wait_until`](Simulation::wait_until) passes over idle ticks all at once.
///
/// For a search, [`clone_from`](Clone::clone_from) copies a game without allocating, and
/// [`state_hash`](Self::state_hash) finds positions that have been seen.
pub struct Game {
    level: Level,
    state: State,
}

clone_in_place!(Game { level, state });

/// All of a game that changes.
struct State {
    tick: Tick,
    /// The ticks before this one are idle, unless a player does something.
    next_busy: Tick,
    standing: Standing,
    population: Population,
    blocks: Blocks,
    traffic: Traffic,
    timers: Reminders<NodeId>,
    stopped: Stopped,
    fights: Fights,
    transfers: Transfers,
}

clone_in_place!(State {
    tick,
    next_busy,
    standing,
    population,
    blocks,
    traffic,
    timers,
    stopped,
    fights,
    transfers
});

impl State {
    /// A state with no objects and no timers.
    fn empty(level: &Level, seed: Seed) -> Self {
        let active = Players::first(level.draft().players);
        Self {
            tick: Tick::ZERO,
            next_busy: Tick::ZERO,
            standing: Standing { status: Status::Playing, active },
            population: Population::new(level.object_limit()),
            blocks: Blocks::new(level.graph(), seed),
            traffic: Traffic::new(level.graph()),
            timers: Reminders::default(),
            stopped: Stopped::default(),
            fights: Fights::default(),
            transfers: Transfers::default(),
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
        turn.run_departures();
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

    /// Plays a tick in the order of C1.3.
    fn play_tick(&mut self, input: &Input, events: &mut impl Sink<Event>) {
        let Self { level, state } = self;
        let left_before =
            if level.goal() == Goal::LastLeft { state.sides_left(level) } else { Players::NONE };
        let mut turn = Turn { graph: level.graph(), state, events };
        turn.obey(input);
        // Starting fowl count as let out on tick 0, so nothing moves in it (C1.4).
        if turn.state.tick > Tick::ZERO {
            turn.move_everything();
        }
        turn.run_timers();
        turn.run_arrivals();
        turn.run_departures();
        turn.run_fights();
        state.judge(level, left_before);
        state.tick = state.tick.next();
        state.resume_supplies(level.graph());
        state.find_next_busy(level);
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

    #[inline]
    fn step(&mut self, input: &Input, events: &mut impl Sink<Event>) {
        if self.status().is_over() {
            return;
        }
        if input.commands().is_empty() && self.state.tick < self.state.next_busy {
            self.state.skip_idle(self.state.tick.next());
        } else {
            self.play_tick(input, events);
        }
    }

    fn wait_until(&mut self, until: Tick, events: &mut impl Sink<Event>) {
        while !self.status().is_over() {
            self.state.skip_idle(until);
            if self.state.tick >= until {
                break;
            }
            self.play_tick(&Input::NONE, events);
        }
    }

    #[inline]
    fn tick(&self) -> Tick {
        self.state.tick
    }

    #[inline]
    fn status(&self) -> Status<Outcome> {
        self.state.standing.status
    }

    fn footprint(&self) -> usize {
        let State { blocks, traffic, timers, stopped, fights, .. } = &self.state;
        let tables = blocks.footprint() + traffic.footprint() + stopped.footprint();
        size_of::<Self>() + tables + timers.footprint() + fights.footprint()
    }

    fn digest(&self) -> Digest {
        Digest::of(&(self.level.digest(), self.saved()))
    }
}
