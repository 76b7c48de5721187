//! The mechanisms that only pedantic mode has (L15.2 to L15.4).

use core_sim::Sink;
use tile_core::{Death, Direction, EffectKind, Event, Tile};

use crate::{
    game::Game,
    movement::Turn,
    slot::{Kind, SlotId},
};

impl Game {
    /// Notes that a launch test would have crossed the edge of the map (L15.2).
    #[inline]
    pub(crate) const fn breach_edge(&mut self, direction: Direction) {
        self.state.edge_fault |= self.state.pedantic && direction.is_vertical();
    }

    /// Lets a raised edge fault strike a launch that has passed its test, and says whether it did.
    #[inline(always)]
    pub(crate) fn edge_fault_strikes(
        &mut self,
        launching: SlotId,
        events: &mut impl Sink<Event>,
    ) -> bool {
        if !self.state.edge_fault || self.slots.player().kind != Kind::Chip {
            return false;
        }
        self.kill_player(Death::Collided, events);
        if launching != SlotId::PLAYER {
            self.destroy(launching, EffectKind::Burst);
        }
        true
    }

    /// Notes that a slot has ended its turn on a pop-up wall (L15.3).
    pub(crate) fn set_wall_site(&mut self, slot: SlotId) {
        if slot != SlotId::PLAYER {
            self.state.passing.wall_site = Some(self.slots.player().cell);
        }
    }

    /// Phase 5 (L15.3).
    #[inline]
    pub(crate) fn raise_wall(&mut self, events: &mut impl Sink<Event>) {
        if let Some(site) = self.state.passing.wall_site
            && !self.slots.player().absent
        {
            self.spring(self.slots.player().cell, events);
            self.change_terrain(site, Tile::WALL);
        }
    }

    /// Lets the terrain act on an actor that stays where it is (L15.4).
    #[inline(always)]
    pub(crate) fn stand(&mut self, slot: SlotId, events: &mut impl Sink<Event>) -> Turn {
        if self.state.pedantic
            && acts_on_standing(self.spot_under(slot).tile(), self.slots[slot].kind)
        {
            self.arrive(slot, events)
        } else {
            Turn::Taken
        }
    }
}

fn acts_on_standing(terrain: Tile, kind: Kind) -> bool {
    match terrain {
        Tile::FIRE
        | Tile::COMPUTER_CHIP
        | Tile::BOMB
        | Tile::TRAP
        | Tile::GREEN_BUTTON
        | Tile::RED_BUTTON
        | Tile::BROWN_BUTTON
        | Tile::BLUE_BUTTON => false,
        _ if terrain.is_ice() => kind == Kind::Chip,
        _ => !kind.is_effect(),
    }
}
