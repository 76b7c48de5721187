use alloc::{sync::Arc, vec::Vec};
use core::convert::Infallible;

use core_sim::{Format, Simulation, Sink, Status, Tick};
use tile_core::{ActorId, Cell, Direction, Event, Input, Level, Outcome, Start, Tile};

use crate::{
    actors::{Block, Monster, MonsterRef, Mover},
    chip::Chip,
    endings::Ending,
    fixtures::Fixtures,
    map::Map,
    random::Generator,
};

/// A game of Chip's Challenge under the MS rules, which play any level.
///
/// Of the [`Start`], only the seed and whether the stepping is odd matter. Clones share the level's
/// wiring, and [`clone_from`](Clone::clone_from) reuses the memory that it has.
#[derive(Debug)]
pub struct Game {
    pub(crate) map: Map,
    pub(crate) chip: Chip,
    pub(crate) monsters: Vec<Monster>,
    /// Oldest first.
    pub(crate) blocks: Vec<Block>,
    /// Without Chip, whose place at its head makes no difference to the others (M10.8).
    pub(crate) slip_list: Vec<Mover>,
    pub(crate) last_id: ActorId,
    /// The tick being played, or between ticks the next.
    pub(crate) tick: u32,
    pub(crate) odd_step: bool,
    pub(crate) random: Generator,
    pub(crate) ending: Option<Ending>,
    pub(crate) fixtures: Arc<Fixtures>,
    pub(crate) scratch: Scratch,
}

/// What is no part of the state: it means nothing between ticks, or only spares a search.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scratch {
    /// M11.6. Each monster phase starts it afresh, and nothing else reads it.
    pub(crate) controller: Option<Direction>,
    /// The monster that is in the button step of a move (M8.2.7), and its button.
    pub(crate) presser: Option<(MonsterRef, Tile)>,
    /// The first and last cells in reading order that may have a press waiting.
    pub(crate) waiting_presses: Option<(Cell, Cell)>,
    /// Whether any tank may be mid-reversal.
    pub(crate) tanks_reversing: bool,
    /// How many monsters have died since the last sweep.
    pub(crate) dead_monsters: u16,
    /// How many blocks have.
    pub(crate) dead_blocks: u16,
}

impl Simulation for Game {
    type Level = Level;
    type Start = Start;
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;
    type Error = Infallible;

    const SNAPSHOT: Format = Format::new("snapshot of an MS game", *b"MSSN", 1);
    const REPLAY: Format = Format::new("replay of an MS game", *b"MSRP", 1);

    fn new(level: &Level, start: &Start) -> Result<Self, Infallible> {
        Ok(Self::set_up(level, start))
    }

    #[inline(always)]
    fn step(&mut self, input: &Input, events: &mut impl Sink<Event>) {
        if self.ending.is_none() {
            self.play_tick(*input, events);
        }
    }

    #[inline]
    fn tick(&self) -> Tick {
        Tick::new(self.tick.into())
    }

    #[inline]
    fn status(&self) -> Status<Outcome> {
        if self.ending.is_some() { Status::Over(self.outcome()) } else { Status::Playing }
    }

    fn footprint(&self) -> usize {
        size_of::<Self>()
            + size_of_val(self.monsters.as_slice())
            + size_of_val(self.blocks.as_slice())
            + size_of_val(self.slip_list.as_slice())
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self {
            monsters: self.monsters.clone(),
            blocks: self.blocks.clone(),
            slip_list: self.slip_list.clone(),
            fixtures: Arc::clone(&self.fixtures),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        // Naming every field makes the compiler notice a new one.
        let Self {
            map,
            chip,
            monsters,
            blocks,
            slip_list,
            last_id,
            tick,
            odd_step,
            random,
            ending,
            fixtures,
            scratch,
        } = self;
        *map = source.map;
        *chip = source.chip;
        monsters.clone_from(&source.monsters);
        blocks.clone_from(&source.blocks);
        slip_list.clone_from(&source.slip_list);
        (*last_id, *tick, *odd_step) = (source.last_id, source.tick, source.odd_step);
        (*random, *ending, *scratch) = (source.random, source.ending, source.scratch);
        if !Arc::ptr_eq(fixtures, &source.fixtures) {
            *fixtures = Arc::clone(&source.fixtures);
        }
    }
}

/// Two games are equal exactly when their snapshots are.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let Self {
            map,
            chip,
            monsters,
            blocks,
            slip_list,
            last_id,
            tick,
            odd_step,
            random,
            ending,
            fixtures,
            scratch: _,
        } = self;
        (tick, chip, random, ending) == (&other.tick, &other.chip, &other.random, &other.ending)
            && (last_id, odd_step) == (&other.last_id, &other.odd_step)
            && (monsters, blocks, slip_list) == (&other.monsters, &other.blocks, &other.slip_list)
            && (map, fixtures) == (&other.map, &other.fixtures)
    }
}

impl Eq for Game {}
