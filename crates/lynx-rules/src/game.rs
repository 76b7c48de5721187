//! The whole state of a game (L2).

use alloc::sync::Arc;

use core_sim::{Format, Seed, Simulation, Sink, Status, Tick};
use tile_core::{Cell, Directions, Event, Input, Level, Outcome, Start, Stepping};

use crate::{
    InvalidLevel, chance::Chance, ending::Ending, layout::Layout, map::Map, pockets::Pockets,
    presentation::Presentation, routine::Outlook, slot::SlotId, slots::Slots, terrain::Spot,
};

/// A game of Chip's Challenge under the Lynx rules, which [`Start::pedantic`] makes pedantic.
///
/// Its status is [`Decided`](Status::Decided) from the tick on which Chip wins or dies, and
/// [`Over`](Status::Over) once the end countdown has run out (L14.2).
///
/// Clones share what never changes, and [`clone_from`](Clone::clone_from) reuses its target's
/// memory.
pub struct Game {
    pub(crate) layout: Arc<Layout>,
    pub(crate) map: Map,
    pub(crate) slots: Slots,
    pub(crate) state: State,
    /// It means nothing between ticks.
    pub(crate) outlook: Outlook,
}

/// What a game keeps besides its map and its actors (L2.3).
#[derive(Clone, Copy)]
pub(crate) struct State {
    /// The tick being played, or between ticks the next one.
    pub(crate) tick: u32,
    pub(crate) stepping: Stepping,
    pub(crate) pedantic: bool,
    pub(crate) pockets: Pockets,
    /// Nothing, one direction or a diagonal.
    pub(crate) pending: Directions,
    pub(crate) frozen: bool,
    pub(crate) edge_fault: bool,
    pub(crate) chance: Chance,
    pub(crate) ending: Ending,
    pub(crate) presentation: Presentation,
    pub(crate) passing: Passing,
}

/// What does not outlast a tick, and so is never stored.
#[derive(Clone, Copy, Default)]
pub(crate) struct Passing {
    /// The latest slot that the movement phase has come to.
    pub(crate) turn: Option<SlotId>,
    pub(crate) aimed_cell: Option<Cell>,
    pub(crate) leaver: Option<SlotId>,
    pub(crate) wall_site: Option<Cell>,
    /// Unless this is set, no slot above 0 is at rest on a teleport.
    pub(crate) teleport_in_use: bool,
}

impl State {
    /// The t + s of L7.4 and L11.1.
    #[inline]
    pub(crate) fn beat(&self) -> u32 {
        self.tick + u32::from(self.stepping.get())
    }
}

impl Game {
    /// The start that the next live attempt would have in Tile World, where the random-floor
    /// direction and the blobs' generator carry over (L4.2, L4.4).
    pub fn next_start(&self) -> Start {
        Start::default()
            .with_seed(Seed::new(self.state.chance.blobs.into()))
            .with_stepping(self.state.stepping)
            .with_random_floor(self.state.chance.random_floor)
            .with_pedantic(self.state.pedantic)
    }

    #[inline]
    pub(crate) fn spot_under(&self, slot: SlotId) -> Spot {
        self.map.spot(self.slots[slot].cell)
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self {
            layout: Arc::clone(&self.layout),
            map: self.map,
            slots: self.slots.clone(),
            state: self.state,
            outlook: Outlook::BLANK,
        }
    }

    fn clone_from(&mut self, source: &Self) {
        // Threads that search one level would otherwise contend for its reference count.
        if !Arc::ptr_eq(&self.layout, &source.layout) {
            self.layout = Arc::clone(&source.layout);
        }
        self.map = source.map;
        self.slots.clone_from(&source.slots);
        self.state = source.state;
    }
}

impl Simulation for Game {
    type Level = Level;
    type Start = Start;
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;
    type Error = InvalidLevel;

    const SNAPSHOT: Format = Format::new("Lynx snapshot", *b"LYXS", 1).with_limit(1 << 17);
    const REPLAY: Format = Format::new("Lynx replay", *b"LYXR", 1).with_limit(1 << 27);

    fn new(level: &Level, start: &Start) -> Result<Self, InvalidLevel> {
        Self::set_up(level, start)
    }

    #[inline(always)]
    fn step(&mut self, input: &Input, events: &mut impl Sink<Event>) {
        if !self.is_over() {
            self.receive(*input);
            self.play_tick(events);
        }
    }

    #[inline]
    fn tick(&self) -> Tick {
        Tick::new(self.state.tick.into())
    }

    #[inline]
    fn status(&self) -> Status<Outcome> {
        if self.is_undecided() {
            return Status::Playing;
        }
        match self.outcome() {
            None => Status::Playing,
            Some(outcome) if self.is_over() => Status::Over(outcome),
            Some(outcome) => Status::Decided(outcome),
        }
    }

    fn footprint(&self) -> usize {
        size_of::<Self>() + self.slots.heap_bytes()
    }
}
