//! What can be seen of a game between ticks.

use core_sim::Tick;
use tile_core::{
    Actor, ActorKind, Area, Cell, Cue, Cues, Effect, Inventory, Pose, Ruleset, Stack, Tile,
    TileGame,
};

use crate::{game::Game, slot::Slot};

impl Game {
    fn slots_in(&self, area: Area) -> impl Iterator<Item = Slot> {
        self.slots_as_seen().filter(move |slot| !slot.absent && area.contains(slot.cell))
    }

    #[inline]
    fn view_of(&self, slot: &Slot, kind: ActorKind) -> Actor {
        let on_hint = self.map.terrain(slot.cell) == Tile::HINT;
        let mut actor = Actor::new(slot.id, kind, slot.cell, slot.facing);
        actor.distance = slot.distance;
        actor.pose = match kind {
            ActorKind::Chip if self.state.presentation.straining => Pose::Pushing, // L16.2
            ActorKind::Ball if self.state.pedantic && on_hint => Pose::Unseen,     // L15.5
            _ => Pose::Plain,
        };
        actor
    }
}

impl TileGame for Game {
    const RULESET: Ruleset = Ruleset::Lynx;

    #[inline]
    fn stack(&self, cell: Cell) -> Stack {
        Stack { upper: self.map.visible_spot(cell).tile(), lower: Tile::FLOOR }
    }

    fn actors(&self, area: Area) -> impl Iterator<Item = Actor> {
        self.slots_in(area).filter_map(|slot| Some(self.view_of(&slot, slot.kind.alive().ok()?)))
    }

    fn effects(&self, area: Area) -> impl Iterator<Item = Effect> {
        self.slots_in(area).filter_map(|slot| {
            let mut effect = Effect::new(slot.kind.alive().err()?, slot.cell, slot.effect_counter);
            (effect.facing, effect.distance) = (slot.facing, slot.distance);
            Some(effect)
        })
    }

    #[inline]
    fn player(&self) -> Actor {
        self.view_of(self.slots.player(), ActorKind::Chip)
    }

    #[inline]
    fn inventory(&self) -> Inventory {
        Inventory::new(self.state.pockets.keys.map(i32::from), self.state.pockets.boots)
    }

    #[inline]
    fn chips_needed(&self) -> i16 {
        self.state.pockets.chips_needed
    }

    fn hint_showing(&self) -> bool {
        self.state.presentation.hint_showing
    }

    #[inline]
    fn clock(&self) -> Tick {
        Tick::new(self.clock_reading().into())
    }

    fn time_limit(&self) -> u16 {
        self.layout.time_limit
    }

    fn state_hash(&self) -> u64 {
        self.hash_position()
    }

    fn loops(&self) -> Cues {
        let presentation = &self.state.presentation;
        if self.is_over() {
            Cues::NONE
        } else if presentation.block_moving {
            presentation.terrain_loops.with(Cue::BlockMoving)
        } else {
            presentation.terrain_loops
        }
    }
}
