//! The hash of a position, for searches.

use core::{
    array,
    hash::{BuildHasher, Hash, Hasher},
};

use foldhash::quality::FixedState;
use tile_core::{Cell, Direction};

use crate::{
    Game,
    actors::{Block, Monster},
    map::Square,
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
        // As whole words, the squares are copied and hashed in bulk.
        let words: [u16; Cell::COUNT] = array::from_fn(|index| {
            let Square { top, bottom } = map.squares()[index];
            u16::from(top.to_byte()) | u16::from(bottom.to_byte()) << 8
        });
        u16::hash_slice(&words, &mut hasher);
        (chip, slip_list, *tick == 0, tick % 8, odd_step, random.value(), ending).hash(&mut hasher);
        hasher.write_usize(monsters.len());
        for &Monster { id: _, kind, cell, facing, condition, slide, under_way, trap_pass } in
            monsters
        {
            let flags = [under_way, trap_pass].map(u8::from);
            hasher.write_u64(pack(
                cell,
                [kind as u8, code(slide), facing as u8, condition as u8, flags[0], flags[1]],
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

/// Fields that are given in the order in which the compiler lays them out are read as one.
fn pack(cell: Cell, rest: [u8; 6]) -> u64 {
    let mut bytes = [0; 8];
    bytes[..2].copy_from_slice(&u16::from(cell).to_le_bytes());
    bytes[2..].copy_from_slice(&rest);
    u64::from_le_bytes(bytes)
}
