//! How a tick avoids visiting actors to which nothing can happen. No result depends on it.
//!
//! An actor that stays put *sleeps* until something disturbs it. One on its way into a cell where
//! arriving means nothing *coasts*: its slot already says that it is at rest, and it sleeps until
//! that is true. A rule that reaches out to another slot must first [`rouse`](Game::rouse) it.

use tile_core::Tile;

use crate::{
    game::Game,
    roster::GROUP,
    slot::{Kind, Marks, Slot, SlotId},
    terrain::{Ground, ground, is_quiet},
};

impl Game {
    /// Goes from the highest slot down to slot 1, taking each as it is on getting there (L5).
    #[inline(always)]
    pub(crate) fn for_each_awake(&mut self, mut visit: impl FnMut(&mut Self, SlotId)) {
        let highest = self.slots.end().index() - 1;
        let mut unvisited = u64::MAX >> (GROUP - 1 - highest % GROUP);
        for group in (0..self.slots.end().index().div_ceil(GROUP)).rev() {
            while let Some(bit) = (self.slots.roster.awake_in(group) & unvisited).checked_ilog2() {
                unvisited = (1 << bit) - 1;
                visit(self, SlotId::new(group * GROUP + bit as usize));
            }
            unvisited = u64::MAX;
        }
    }

    /// Lets an actor that has ended its turn at rest sleep, if it will do nothing by itself.
    #[inline]
    pub(crate) fn sleep_if_idle(&mut self, slot: SlotId, terrain: Tile) {
        let actor = &self.slots[slot];
        let idle = match ground(terrain) {
            Ground::Ice | Ground::ForceFloor => false,
            Ground::Holding => actor.kind != Kind::Chip && !actor.kind.is_effect(),
            Ground::Firm if actor.kind == Kind::Tank => self.faces_lasting_wall(actor),
            Ground::Firm => matches!(actor.kind, Kind::Block | Kind::Swimmer),
        };
        if idle && actor.marks == Marks::NONE {
            self.slots.roster.put_to_sleep(slot);
        }
    }

    /// In pedantic mode a wall can turn back into a teleport (L13.4).
    fn faces_lasting_wall(&self, actor: &Slot) -> bool {
        let ahead = actor.facing.and_then(|facing| actor.cell.neighbour(facing));
        !self.state.pedantic && ahead.is_some_and(|cell| self.map.terrain(cell) == Tile::WALL)
    }

    /// Lets an actor that has ended its turn under way coast, if nothing will come of its move.
    /// Not for pedantic mode, where the terrain under it could change its speed (L15.3).
    #[inline(always)]
    pub(crate) fn coast_if_quiet(&mut self, slot: SlotId) {
        let Slot { kind, cell, distance, marks, .. } = self.slots[slot];
        let terrain = self.map.terrain(cell);
        if kind == Kind::Chip || kind.is_effect() || marks != Marks::NONE || !is_quiet(terrain) {
            return;
        }
        // Speeds are powers of two.
        let speed = self.speed(kind, terrain);
        let advances = distance >> speed.trailing_zeros();
        if advances * speed == distance {
            self.slots[slot].distance = 0;
            self.slots.roster.sleep_until(slot, self.state.tick + 1 + u32::from(advances));
        }
    }

    /// A slot's true distance, coasting or not.
    #[inline]
    pub(crate) fn distance_of(&self, slot: SlotId) -> u8 {
        let Slot { kind, cell, distance, .. } = self.slots[slot];
        let Some(later) = self.slots.roster.ticks_asleep_after(slot, self.state.tick) else {
            return distance;
        };
        let has_had_turn = self.state.passing.turn.is_some_and(|turn| slot >= turn);
        (later + u8::from(!has_had_turn)) * self.speed(kind, self.map.terrain(cell))
    }

    /// Wakes a slot that is not vacant, and brings its distance up to date.
    pub(crate) fn rouse(&mut self, slot: SlotId) {
        self.slots[slot].distance = self.distance_of(slot);
        self.slots.roster.wake_early(slot);
    }

    /// The whole list, vacant slots included, with true distances.
    pub(crate) fn slots_as_seen(&self) -> impl ExactSizeIterator<Item = Slot> {
        let numbered = self.slots.list().iter().enumerate();
        numbered.map(|(n, slot)| Slot { distance: self.distance_of(SlotId::new(n)), ..*slot })
    }
}
