//! From a level to the state before tick 0 (M3).

use alloc::{collections::BTreeMap, sync::Arc, vec::Vec};

use tile_core::{ActorId, ActorKind, Cell, Coordinates, Direction, Level, Stack, Start, Tile};

use crate::{
    Game,
    chip::Chip,
    fixtures::{Fixtures, Wire, Wiring},
    game::Scratch,
    heading::Heading,
    map::{Map, Mark, Square},
    random::Generator,
};

impl Game {
    pub(crate) fn set_up(level: &Level, start: &Start) -> Self {
        let map = load_tiles(level);
        let (traps, cloners) = (wiring(&level.trap_wires), wiring(&level.clone_wires));
        let mut game = Self {
            fixtures: Arc::new(Fixtures::new(&map, level.time_limit, traps, cloners)),
            map,
            // M3.4.3, unless he is found.
            chip: Chip::new(Cell::FIRST, Heading::South, level.chips_needed.cast_signed()),
            monsters: Vec::with_capacity(level.monsters.len()),
            blocks: Vec::new(),
            slip_list: Vec::new(),
            last_id: ActorId::PLAYER,
            tick: 0,
            odd_step: start.stepping.is_odd(),
            random: Generator::seeded(start.seed),
            ending: None,
            scratch: Scratch::default(),
        };
        game.list_monsters(&level.monsters);
        if let Some((cell, facing)) = game.find_chip(&level.monsters) {
            (game.chip.cell, game.chip.facing) = (cell, Some(facing.into()));
        }
        game.open_traps(&level.trap_wires);
        game
    }

    /// M3.3.
    fn list_monsters(&mut self, entries: &[Coordinates]) {
        for cell in entries.iter().filter_map(|entry| entry.cell()) {
            if let Some((kind, facing)) = self.map[cell].top.tile().actor()
                && kind != ActorKind::Block
                && !self.map[cell].has_machine()
            {
                self.add_monster(kind, cell, facing);
            }
        }
    }

    /// M3.4.1 and M3.4.2.
    fn find_chip(&self, entries: &[Coordinates]) -> Option<(Cell, Direction)> {
        let is_chip_tile = |square: Square| {
            let tiles = Direction::ALL.map(|facing| Tile::of_actor(ActorKind::Chip, facing));
            tiles.into_iter().fold(false, |any, tile| any | square.top.is(tile))
        };
        let unnamed =
            self.map.find(is_chip_tile).into_iter().rfind(|&cell| !entries.contains(&cell.into()));
        let cell = unnamed.or_else(|| {
            let mut listed = self.monsters.iter().map(|monster| monster.cell);
            listed.rfind(|&cell| self.map[cell].bottom.shows(ActorKind::Chip))
        })?;
        Some((cell, initial_facing(self.map[cell].bottom.tile())))
    }

    /// M3.6.
    fn open_traps(&mut self, wires: &[tile_core::Wire]) {
        let mut first_targets = BTreeMap::new();
        for wire in wires {
            // M3.7: buttons off the map can be the same button too.
            let Coordinates { x, y } = wire.button;
            let button = if x < Cell::SIDE { (x, y) } else { (0, Cell::SIDE) };
            let target = wire.target.cell();
            let first_target = *first_targets.entry(button).or_insert(target);
            let opens = target == Some(self.chip.cell)
                || target.is_some_and(|cell| self.map[cell].top.is(Tile::BLOCK))
                || wire.button.cell().is_some_and(|cell| self.is_held(cell));
            if opens && let Some(trap) = first_target {
                self.give_trap_pass(trap);
            }
        }
    }
}

/// M3.1 and M3.2.
fn load_tiles(level: &Level) -> Map {
    let mut map = Map::EMPTY;
    let stacks = level.upper.tiles().iter().zip(level.lower.tiles());
    for (square, (upper, lower)) in map.squares_mut().iter_mut().zip(stacks) {
        *square = Square::of(Stack { upper: upper.normalised(), lower: lower.normalised() });
    }
    let buried = map.find(|Square { bottom, .. }| {
        bottom.is(Tile::TELEPORT) | bottom.is(Tile::TOGGLE_CLOSED) | bottom.is(Tile::TOGGLE_OPEN)
    });
    for cell in buried {
        if !map[cell].top.tile().actor().is_some_and(|(kind, _)| kind.is_monster()) {
            map[cell].bottom.set(Mark::Inert);
        }
    }
    map
}

fn wiring(wires: &[tile_core::Wire]) -> Wiring {
    wires
        .iter()
        .map(|wire| Wire { button: wire.button.cell(), target: wire.target.cell() })
        .collect()
}

/// M3.5, by DAT code. What is not listed, void included, gives north.
fn initial_facing(bottom: Tile) -> Direction {
    if let Some((_, facing)) = bottom.actor() {
        return facing;
    }
    match bottom.index() {
        0x00..=0x02
        | 0x09
        | 0x0B
        | 0x13
        | 0x19
        | 0x1D
        | 0x1F
        | 0x20
        | 0x23
        | 0x2B
        | 0x2E
        | 0x35
        | 0x66
        | 0x68 => Direction::West,
        0x03
        | 0x06
        | 0x0A
        | 0x12
        | 0x18
        | 0x1B
        | 0x1E
        | 0x21
        | 0x24
        | 0x30..=0x32
        | 0x39
        | 0x65
        | 0x6A => Direction::South,
        0x04 | 0x05 | 0x07 | 0x0C | 0x14 | 0x17 | 0x1A | 0x22 | 0x26 | 0x27 | 0x2F | 0x33
        | 0x3A | 0x64 | 0x6B => Direction::East,
        _ => Direction::North,
    }
}
