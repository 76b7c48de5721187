//! Whether a move is possible (L6).

use core_sim::Sink;
use tile_core::{Cell, Direction, Directions, Event, Tile};

use crate::{
    game::Game,
    slot::{Kind, Slot, SlotId},
    terrain::Ground,
};

/// Why a test is made, which settles its side effects (L6.7).
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Occasion {
    Look,
    Probe,
    Launch,
    /// A launch test in which a trap or a clone machine does not bar the way out (L9.6).
    Release,
    Exit,
}

impl Occasion {
    #[inline]
    pub(crate) const fn is_launch(self) -> bool {
        matches!(self, Self::Launch | Self::Release)
    }

    #[inline]
    const fn wipes(self) -> bool {
        matches!(self, Self::Look | Self::Launch | Self::Release)
    }
}

impl Game {
    /// Tests the move of an actor at rest, and gives its target if it passes.
    #[inline(never)]
    pub(crate) fn test(
        &mut self,
        slot: SlotId,
        direction: Direction,
        occasion: Occasion,
        events: &mut impl Sink<Event>,
    ) -> Option<Cell> {
        match self.slots[slot] {
            Slot { kind: Kind::Chip, cell, .. } => {
                self.test_chip(cell, direction, occasion, events)
            }
            Slot { kind, cell, .. } => self.test_other(kind, cell, direction, occasion),
        }
    }

    /// L6.1 to L6.4.
    #[inline(always)]
    pub(crate) fn test_chip(
        &mut self,
        from: Cell,
        direction: Direction,
        occasion: Occasion,
        events: &mut impl Sink<Event>,
    ) -> Option<Cell> {
        let target = self.test_terrain(Kind::Chip, from, direction, occasion)?;
        let terrain = self.map.terrain(target);
        let pockets = &self.state.pockets;
        let locked = terrain != Tile::FLOOR
            && (terrain.door().is_some_and(|key| !pockets.has_key(key))
                || (terrain == Tile::SOCKET && pockets.chips_needed > 0));
        if locked || self.map.has_effect_mark(target) {
            return None;
        }
        if let Some(other) = self.slots.other_occupant(target)
            && self.slots[other].kind == Kind::Block
            && !self.push(other, direction, occasion, events)
        {
            return None;
        }
        if matches!(terrain, Tile::REAL_BLUE_WALL | Tile::APPEARING_WALL) {
            if occasion.is_launch() {
                self.change_terrain(target, Tile::WALL);
            }
            return None;
        }
        Some(target)
    }

    /// L6.1 to L6.3 and L6.5, for an actor at rest.
    #[inline(always)]
    pub(crate) fn test_other(
        &mut self,
        kind: Kind,
        from: Cell,
        direction: Direction,
        occasion: Occasion,
    ) -> Option<Cell> {
        let target = self.test_terrain(kind, from, direction, occasion)?;
        if occasion.wipes() && self.map.has_effect_mark(target) {
            self.wipe(target);
        }
        Some(target)
    }

    /// L6.1 to L6.3 and the claim of L6.5, but for doors and the socket.
    #[inline(always)]
    pub(crate) fn test_terrain(
        &mut self,
        kind: Kind,
        from: Cell,
        direction: Direction,
        occasion: Occasion,
    ) -> Option<Cell> {
        if !self.ways_out(kind, from, occasion).contains(direction) {
            return None;
        }
        if !from.ways_on_map().contains(direction) {
            if occasion.is_launch() {
                self.breach_edge(direction);
            }
            return None;
        }
        let target = from.wrapping_neighbour(direction);
        let way_in = self.map.entries(kind).way_in(self.map.spot(target), direction);
        (!way_in.is_empty()).then_some(target)
    }

    /// L6.1.
    #[inline(always)]
    pub(crate) fn ways_out(&self, kind: Kind, from: Cell, occasion: Occasion) -> Directions {
        let here = self.map.spot(from);
        match here.ground() {
            Ground::Holding if occasion == Occasion::Release => Directions::ALL,
            Ground::ForceFloor if !self.state.slips_on(kind, Ground::ForceFloor) => Directions::ALL,
            Ground::ForceFloor if here.is(Tile::FORCE_RANDOM) => {
                Directions::ALL.without(self.state.chance.random_floor.back())
            }
            _ => here.ways_out(),
        }
    }
}
