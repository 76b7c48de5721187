//! The hash of a position, for searches.

use core::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;
use tile_core::{Cell, Direction};

use crate::{
    Game,
    actors::{Block, Monster},
};

impl Game {
    /// See [`state_hash`](tile_core::TileGame::state_hash).
    pub(crate) fn hash_position(&self) -> u64 {
        // Naming every field makes the compiler notice a new one.
        let Self {
            map,
            chip,
            monsters,
            blocks,
            slip_list,
            tick,
            odd_step,
            random,
            ending,
            last_id: _,
            fixtures: _,
            scratch: _,
        } = self;
        let mut hasher = FixedState::default().build_hasher();
        let mut layers = [[0; 2]; Cell::COUNT];
        for (bytes, square) in layers.iter_mut().zip(map.squares()) {
            *bytes = [square.top.to_byte(), square.bottom.to_byte()];
        }
        hasher.write(layers.as_flattened());
        (chip, slip_list, *tick == 0, tick % 8, odd_step, random.value(), ending).hash(&mut hasher);
        hasher.write_usize(monsters.len());
        for &Monster { id: _, kind, cell, facing, condition, slide, under_way, trap_pass } in
            monsters
        {
            let flags = [under_way, trap_pass].map(u8::from);
            hasher.write_u64(pack(
                cell,
                [kind as u8, facing as u8, condition as u8, code(slide), flags[0], flags[1]],
            ));
        }
        for &Block { id: _, cell, facing, slide, trap_pass, disguised, dead: _ } in blocks {
            let facing = facing.map_or(u8::MAX, |heading| heading as u8);
            hasher.write_u64(pack(
                cell,
                [facing, code(slide), trap_pass.into(), disguised.into(), 0, 0],
            ));
        }
        hasher.finish()
    }
}

fn code(direction: Option<Direction>) -> u8 {
    direction.map_or(4, |direction| direction as u8)
}

fn pack(cell: Cell, rest: [u8; 6]) -> u64 {
    rest.into_iter().fold(u16::from(cell).into(), |word, byte| word << 8 | u64::from(byte))
}
