//! Whether a move is possible (L6).

use core_sim::Sink;
use tile_core::{Cell, Direction, Directions, Event, Tile};

use crate::{
    game::Game,
    map::neighbour,
    slot::{Kind, Slot, SlotId},
    terrain::{self, Ground, ground},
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
    #[inline]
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
    fn test_chip(
        &mut self,
        from: Cell,
        direction: Direction,
        occasion: Occasion,
        events: &mut impl Sink<Event>,
    ) -> Option<Cell> {
        let target = self.test_terrain(Kind::Chip, from, direction, occasion)?;
        let terrain = self.map.terrain(target);
        let pockets = &self.state.pockets;
        let locked = terrain.door().is_some_and(|key| !pockets.has_key(key))
            || (terrain == Tile::SOCKET && pockets.chips_needed > 0);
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
                self.map.set_terrain(target, Tile::WALL);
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
        if self.map.is_claimed(target) {
            return None;
        }
        if occasion.wipes() && self.map.has_effect_mark(target) {
            self.wipe(target);
        }
        Some(target)
    }

    /// L6.1 to L6.3, but for doors and the socket.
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
        let Some(target) = neighbour(from, direction) else {
            if occasion.is_launch() {
                self.breach_edge(direction);
            }
            return None;
        };
        let flipped = self.map.tests_see_toggles_flipped();
        let ways_in = terrain::ways_in(self.map.terrain(target), kind, flipped);
        ways_in.contains(direction).then_some(target)
    }

    /// L6.1.
    #[inline(always)]
    fn ways_out(&self, kind: Kind, from: Cell, occasion: Occasion) -> Directions {
        let terrain = self.map.terrain(from);
        match ground(terrain) {
            Ground::Holding if occasion == Occasion::Release => Directions::ALL,
            Ground::ForceFloor if !self.slips_on(kind, terrain) => Directions::ALL,
            Ground::ForceFloor if terrain == Tile::FORCE_RANDOM => {
                Directions::ALL.without(self.state.chance.random_floor.back())
            }
            _ => terrain::ways_out(terrain),
        }
    }
}
