//! Sounds, poses and the hint, none of which affects play (L16).

use core::mem;

use core_sim::Sink;
use tile_core::{Boots, Cell, Cue, Cues, Event, Tile};

use crate::{
    game::Game,
    terrain::{Ground, Spot},
};

#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "the rulebook's flags are independent")]
pub(crate) struct Presentation {
    pub(crate) bumped: bool,
    pub(crate) straining: bool,
    pub(crate) hint_showing: bool,
    pub(crate) block_moving: bool,
    /// Some of [`TERRAIN_LOOPS`].
    pub(crate) terrain_loops: Cues,
}

/// The loops of L16.4.
pub(crate) const TERRAIN_LOOPS: [Cue; 7] = [
    Cue::FireWalking,
    Cue::WaterWalking,
    Cue::IceWalking,
    Cue::Skating,
    Cue::SkatingTurn,
    Cue::ForceWalking,
    Cue::Sliding,
];

impl Game {
    /// L16.2.
    pub(crate) fn bump(&mut self, cell: Cell, events: &mut impl Sink<Event>) {
        let presentation = &mut self.state.presentation;
        presentation.straining = true;
        if !mem::replace(&mut presentation.bumped, true) {
            events.emit(Event::Sound(Cue::Bump, cell));
        }
    }

    /// L16.5.
    #[inline]
    pub(crate) fn update_hint(&mut self) {
        let player = self.slots.player();
        if !player.absent {
            self.state.presentation.hint_showing =
                player.is_at_rest() && self.map.spot(player.cell).is(Tile::HINT);
        }
    }

    /// L16.4.
    #[inline]
    pub(crate) fn update_terrain_loops(&mut self) {
        let player = self.slots.player();
        if player.absent {
            return;
        }
        let here = self.map.spot(player.cell);
        let mut loops = self.state.presentation.terrain_loops;
        if !player.is_at_rest() {
            loops = self.terrain_loop(here).into_iter().collect();
        }
        if self.state.frozen && here.ground() == Ground::Ice {
            loops = loops.with(Cue::Skating);
        }
        self.state.presentation.terrain_loops = loops;
    }

    #[inline]
    fn terrain_loop(&self, here: Spot) -> Option<Cue> {
        let has = |boots| self.state.pockets.has_boots(boots);
        match (here.ground(), here.tile()) {
            (_, Tile::FLOOR) => None,
            (Ground::Ice, _) if has(Boots::Skates) => Some(Cue::IceWalking),
            (Ground::Ice, Tile::ICE) => Some(Cue::Skating),
            (Ground::Ice, _) => Some(Cue::SkatingTurn),
            (Ground::ForceFloor, _) if has(Boots::Suction) => Some(Cue::ForceWalking),
            (Ground::ForceFloor, _) => Some(Cue::Sliding),
            (_, Tile::FIRE) if has(Boots::Fire) => Some(Cue::FireWalking),
            (_, Tile::WATER) if has(Boots::Flippers) => Some(Cue::WaterWalking),
            _ => None,
        }
    }
}
