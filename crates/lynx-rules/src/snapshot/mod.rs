//! The canonical form of a game, behind snapshots, digests, `Eq` and `Debug`.
//!
//! It holds the state that the rulebook lists (L2) and nothing of how the engine arranges it. Its
//! fields and their order are version 1 of the snapshot format.

mod check;

use alloc::{sync::Arc, vec::Vec};
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tile_core::{
    ActorId, ActorKind, Cell, Cue, Death, Direction, Directions, EffectKind, Stepping, Tile,
};

use crate::{
    chance::Chance,
    ending::{Countdown, Ending},
    game::{Game, Passing, State},
    layout::Layout,
    map::Map,
    pockets::Pockets,
    presentation::Presentation,
    routine::Outlook,
    slot::{Kind, Mark, Marks, Slot},
    slots::Slots,
};

/// Every list of cells is in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "the rulebook's flags are independent")]
struct StoredGame {
    pedantic: bool,
    stepping: Stepping,
    time_limit: u16,
    wires: Vec<(Cell, Cell)>,
    began_as_teleports: Vec<Cell>,

    terrain: Vec<Tile>,
    claims: Vec<Cell>,
    effect_marks: Vec<Cell>,
    toggle_pending: bool,

    player: StoredSlot,
    player_absent: bool,
    /// From slot 1 up; `None` is vacant.
    others: Vec<Option<StoredSlot>>,
    last_id: ActorId,

    tick: u32,
    keys: [i16; 4],
    boots: [bool; 4],
    chips_needed: i16,
    pending: Directions,
    frozen: bool,
    edge_fault: bool,
    random_floor: Direction,
    walker_generator: [u8; 2],
    blob_generator: u32,
    won_on: Option<u32>,
    death: Option<Death>,
    /// The tick on which it last started, and the ticks that are left.
    countdown: Option<(u32, u8)>,

    bumped: bool,
    straining: bool,
    hint_showing: bool,
    block_moving: bool,
    terrain_loops: Vec<Cue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct StoredSlot {
    id: ActorId,
    kind: StoredKind,
    cell: Cell,
    facing: Option<Direction>,
    distance: u8,
    intent: Option<Direction>,
    drift: Option<Direction>,
    /// Which of [`MARKS`] it has.
    marks: [bool; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum StoredKind {
    Actor(ActorKind),
    Effect { kind: EffectKind, counter: u8 },
}

const MARKS: [Mark; 4] =
    [Mark::ReversalDue, Mark::Shoved, Mark::JustTeleported, Mark::OverrideRight];

impl StoredSlot {
    fn of(slot: &Slot) -> Self {
        let Slot { id, cell, facing, distance, intent, drift, effect_counter: counter, .. } = *slot;
        let kind = match slot.kind.alive() {
            Ok(kind) => StoredKind::Actor(kind),
            Err(kind) => StoredKind::Effect { kind, counter },
        };
        let marks = MARKS.map(|mark| slot.marks.has(mark));
        Self { id, kind, cell, facing, distance, intent, drift, marks }
    }

    fn into_slot(self) -> Slot {
        let Self { id, cell, facing, distance, intent, drift, .. } = self;
        let (kind, effect_counter) = match self.kind {
            StoredKind::Actor(kind) => (Kind::from(kind), 0),
            StoredKind::Effect { kind, counter } => (Kind::from(kind), counter),
        };
        let mut marks = Marks::NONE;
        for (mark, held) in MARKS.into_iter().zip(self.marks) {
            marks.set(mark, held);
        }
        Slot { distance, intent, drift, marks, effect_counter, ..Slot::new(id, kind, cell, facing) }
    }
}

impl StoredGame {
    fn of(game: &Game) -> Self {
        let Game { layout, map, slots, state, outlook: _ } = game;
        let State { pockets, chance, ending, presentation, .. } = state;
        let others = game.slots_as_seen().skip(1);
        Self {
            pedantic: state.pedantic,
            stepping: state.stepping,
            time_limit: layout.time_limit,
            wires: layout.wires().collect(),
            began_as_teleports: layout.teleports.clone(),
            terrain: Cell::all().map(|cell| map.visible_spot(cell).tile()).collect(),
            claims: Cell::all().filter(|&cell| map.is_claimed(cell)).collect(),
            effect_marks: Cell::all().filter(|&cell| map.has_effect_mark(cell)).collect(),
            toggle_pending: map.is_toggle_pending(),
            player: StoredSlot::of(slots.player()),
            player_absent: slots.player().absent,
            others: others.map(|slot| (!slot.absent).then(|| StoredSlot::of(&slot))).collect(),
            last_id: slots.last_id,
            tick: state.tick,
            keys: pockets.keys,
            boots: pockets.boots,
            chips_needed: pockets.chips_needed,
            pending: state.pending,
            frozen: state.frozen,
            edge_fault: state.edge_fault,
            random_floor: chance.random_floor,
            walker_generator: chance.walkers,
            blob_generator: chance.blobs,
            won_on: ending.won_on,
            death: ending.death,
            countdown: ending.countdown.map(|countdown| (countdown.started, countdown.left)),
            bumped: presentation.bumped,
            straining: presentation.straining,
            hint_showing: presentation.hint_showing,
            block_moving: presentation.block_moving,
            terrain_loops: presentation.terrain_loops.iter().collect(),
        }
    }

    /// The game, given that this has passed its [`check`](Self::check).
    fn into_game(self) -> Game {
        let (map, state) = (self.map(), self.state());
        let layout = Layout::new(&map, self.time_limit, self.began_as_teleports, &self.wires);
        let player = Slot { absent: self.player_absent, ..self.player.into_slot() };
        let others = self.others.into_iter().map(|slot| slot.map(StoredSlot::into_slot));
        let slots = Slots::new(player, others, self.last_id);
        Game { layout: Arc::new(layout), map, slots, state, outlook: Outlook::BLANK }
    }

    fn map(&self) -> Map {
        let mut map = Map::FLOOR;
        Cell::all().zip(&self.terrain).for_each(|(cell, &tile)| map.set_terrain(cell, tile));
        self.claims.iter().for_each(|&cell| map.claim(cell));
        self.effect_marks.iter().for_each(|&cell| map.set_effect_mark(cell));
        if self.toggle_pending {
            map.invert_toggle_pending();
        }
        map
    }

    fn state(&self) -> State {
        let Self { keys, boots, chips_needed, random_floor, won_on, death, .. } = *self;
        let Self { bumped, straining, hint_showing, block_moving, .. } = *self;
        let (walkers, blobs) = (self.walker_generator, self.blob_generator);
        let countdown = self.countdown.map(|(started, left)| Countdown { started, left });
        let terrain_loops = self.terrain_loops.iter().copied().collect();
        State {
            tick: self.tick,
            stepping: self.stepping,
            pedantic: self.pedantic,
            pockets: Pockets { keys, boots, chips_needed },
            pending: self.pending,
            frozen: self.frozen,
            edge_fault: self.edge_fault,
            chance: Chance { random_floor, walkers, blobs },
            ending: Ending { won_on, death, countdown },
            presentation: Presentation {
                bumped,
                straining,
                hint_showing,
                block_moving,
                terrain_loops,
            },
            passing: Passing::default(),
        }
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredGame::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredGame::deserialize(deserializer)?;
        stored.check().map_err(de::Error::custom)?;
        Ok(stored.into_game())
    }
}

/// Two games are equal when their snapshots are.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.state.tick == other.state.tick && StoredGame::of(self) == StoredGame::of(other)
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Game").field(&StoredGame::of(self)).finish()
    }
}
