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
        slots.next().as_ref().map(pack).hash(&mut hasher);
        for slot in slots {
            // What a vacant slot once held means nothing.
            hasher.write_u128(if slot.absent { u128::MAX } else { pack(&slot) });
        }
        hasher.finish()
    }
}

/// The bytes are in the order in which the compiler lays them out, so that it reads them as one.
#[inline]
fn pack(slot: &Slot) -> u128 {
    let Slot { kind, cell, facing, distance, absent, intent, drift, marks, effect_counter, .. } =
        *slot;
    let code = |direction: Option<Direction>| direction.map_or(4, |direction| direction as u8);
    let bytes = [
        distance,
        marks.to_byte(),
        effect_counter,
        kind as u8,
        code(facing),
        code(intent),
        code(drift),
        absent.into(),
    ];
    u128::from(u16::from(cell)) << 64 | u128::from(u64::from_le_bytes(bytes))
}
