//! The hash of a position, for searches.

use core::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;
use tile_core::Direction;

use crate::{
    game::{Game, State},
    slot::Slot,
};

impl Game {
    /// See [`state_hash`](tile_core::TileGame::state_hash).
    pub(crate) fn hash_position(&self) -> u64 {
        // Naming every field makes the compiler notice a new one.
        let State {
            tick,
            stepping: _,
            pedantic,
            pockets,
            pending,
            frozen,
            edge_fault,
            chance,
            ending,
            presentation: _,
            passing: _,
        } = self.state;
        let mut hasher = FixedState::default().build_hasher();
        self.map.hash(&mut hasher);
        (tick == 0, self.state.beat() % 8, pedantic, pending, frozen, edge_fault).hash(&mut hasher);
        (pockets, chance).hash(&mut hasher);
        let left = ending.countdown.map(|countdown| countdown.left);
        (ending.won_on.is_some(), ending.death, left).hash(&mut hasher);
        let mut slots = self.slots_as_seen();
        slots.next().map(|player| (player.absent, pack(&player))).hash(&mut hasher);
        // What a vacant slot once held means nothing.
        slots.for_each(|slot| hasher.write_u64(if slot.absent { u64::MAX } else { pack(&slot) }));
        hasher.finish()
    }
}

#[inline]
fn pack(slot: &Slot) -> u64 {
    let Slot { kind, cell, facing, distance, intent, drift, marks, effect_counter, .. } = *slot;
    let code = |direction: Option<Direction>| direction.map_or(4, |direction| direction as u8);
    let nibbles = [
        kind as u8,
        code(facing),
        code(intent),
        code(drift),
        distance,
        marks.to_byte(),
        effect_counter,
    ];
    nibbles.into_iter().fold(u16::from(cell).into(), |word, nibble| word << 4 | u64::from(nibble))
}
