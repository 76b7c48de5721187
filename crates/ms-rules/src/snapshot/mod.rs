//! The canonical form of a game, behind its snapshots and digests.
//!
//! The types here are version 1 of the snapshot format. They follow the rulebook's account of the
//! state (M2) and not the engine's, so that tuning the engine changes no file and no digest.

mod restore;

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use tile_core::{ActorId, ActorKind, Cell, Command, Direction, Stack};

use crate::{
    Game,
    actors::{Block, Condition, Monster, Mover},
    chip::{Chip, Fate},
    endings::Ending,
    fixtures::Wiring,
    heading::Heading,
    input::Goal,
    map::Mark,
};

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.restore().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    tick: u32,
    ending: Option<Ending>,
    odd_step: bool,
    random: u32,
    time_limit: u16,
    /// Button and target, `None` if off the map; by button, and then in the order of the file.
    trap_wires: Vec<(Option<Cell>, Option<Cell>)>,
    clone_wires: Vec<(Option<Cell>, Option<Cell>)>,
    /// Every cell, in reading order.
    tiles: Vec<Stack>,
    /// In reading order, top before bottom.
    marks: Vec<(Cell, Side, Mark)>,
    chip: StoredChip,
    /// The latest id given out. Ids rise along each list.
    last_id: ActorId,
    /// The living only.
    monsters: Vec<StoredMonster>,
    blocks: Vec<StoredBlock>,
    /// Without Chip.
    slip_list: Vec<(ActorId, Direction)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Side {
    Top,
    Bottom,
}

#[derive(Serialize, Deserialize)]
struct StoredChip {
    cell: Cell,
    facing: Option<Heading>,
    fate: Fate,
    exit_reached: bool,
    turn_spent: bool,
    /// The slide direction, and whether he is locked.
    slide: Option<(Option<Heading>, bool)>,
    last_slide: Option<Heading>,
    trap_pass: bool,
    idle: u8,
    goal: Option<i16>,
    pending: Option<Command>,
    keys: [u16; 4],
    boots: [bool; 4],
    chips_needed: i16,
}

#[derive(Serialize, Deserialize)]
struct StoredMonster {
    id: ActorId,
    kind: ActorKind,
    cell: Cell,
    facing: Direction,
    under_way: bool,
    trap_pass: bool,
    stall: Option<Stall>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Stall {
    Blocked,
    MidReversal,
}

#[derive(Serialize, Deserialize)]
struct StoredBlock {
    id: ActorId,
    cell: Cell,
    facing: Option<Heading>,
    trap_pass: bool,
    disguised: bool,
}

impl From<&Game> for Stored {
    fn from(game: &Game) -> Self {
        let wires = |wiring: &Wiring| wiring.wires().iter().map(|w| (w.button, w.target)).collect();
        let marks = Cell::all().flat_map(|cell| {
            let layers = [(Side::Top, game.map[cell].top), (Side::Bottom, game.map[cell].bottom)];
            layers.into_iter().filter_map(move |(side, layer)| Some((cell, side, layer.mark()?)))
        });
        let slip_list = game.slip_list.iter().filter_map(|&who| match who {
            Mover::Monster(who) => Some((game.monsters[who].id, game.monsters[who].slide?)),
            Mover::Block(who) => Some((game.blocks[who].id, game.blocks[who].slide?)),
        });
        Self {
            tick: game.tick,
            ending: game.ending,
            odd_step: game.odd_step,
            random: game.random.value(),
            time_limit: game.fixtures.time_limit,
            trap_wires: wires(&game.fixtures.traps),
            clone_wires: wires(&game.fixtures.cloners),
            tiles: Cell::all().map(|cell| game.map[cell].stack()).collect(),
            marks: marks.collect(),
            chip: (&game.chip).into(),
            last_id: game.last_id,
            monsters: game.monsters.iter().map(StoredMonster::from).collect(),
            blocks: game.blocks.iter().map(StoredBlock::from).collect(),
            slip_list: slip_list.collect(),
        }
    }
}

impl From<&Chip> for StoredChip {
    fn from(chip: &Chip) -> Self {
        Self {
            cell: chip.cell,
            facing: chip.facing,
            fate: chip.fate,
            exit_reached: chip.exit_reached,
            turn_spent: chip.turn_spent,
            slide: chip.slide.map(|slide| (slide.heading, slide.locked)),
            last_slide: chip.last_slide,
            trap_pass: chip.trap_pass,
            idle: chip.idle,
            goal: chip.goal.map(Goal::index),
            pending: chip.pending,
            keys: chip.keys,
            boots: chip.boots,
            chips_needed: chip.chips_needed,
        }
    }
}

impl From<&Monster> for StoredMonster {
    fn from(
        &Monster { id, kind, cell, facing, under_way, trap_pass, condition, .. }: &Monster,
    ) -> Self {
        let stall = match condition {
            Condition::Active | Condition::Dead => None,
            Condition::Stalled => Some(Stall::Blocked),
            Condition::MidReversal => Some(Stall::MidReversal),
        };
        Self { id, kind, cell, facing, under_way, trap_pass, stall }
    }
}

impl From<&Block> for StoredBlock {
    fn from(&Block { id, cell, facing, trap_pass, disguised, .. }: &Block) -> Self {
        Self { id, cell, facing, trap_pass, disguised }
    }
}
