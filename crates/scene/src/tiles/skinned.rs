//! A game in a player's tileset, as Tile World shows it (F12). Tiles are stretched to square cells.

use tile_core::{ActorId, ActorKind, Cell, Effect, Ruleset, Tile};
use tile_play::{Attempt, Figure, FigureId};
use tile_skins::{Cel, Tileset};

use super::{Covered, Look, centre_of};
use crate::{Point, Stamp, Subject};

pub(super) struct Skinned<'a> {
    attempt: &'a Attempt,
    tileset: &'a Tileset,
    smooth_ms: bool,
    /// The frame of terrain and items.
    count: u64,
}

impl<'a> Skinned<'a> {
    pub(super) fn new(attempt: &'a Attempt, tileset: &'a Tileset, smooth_ms: bool) -> Self {
        let count = if attempt.ruleset() == Ruleset::Lynx { attempt.tick().get() } else { 0 };
        Self { attempt, tileset, smooth_ms, count }
    }

    fn ms_figure(&self, figure: &Figure, depth: f32) -> Stamp {
        let Figure { kind, facing, tile, cell, distance, .. } = *figure;
        let tileset = self.tileset;
        let is_on_floor = self.attempt.ground(cell).terrain == Tile::FLOOR;
        let walking = tileset.actor(kind, facing, distance);
        let cel = if is_on_floor && !self.smooth_ms {
            tileset.on_floor(tile, 0)
        } else if distance > 0 && kind != ActorKind::Block && walking.cells() == [1, 1] {
            walking
        } else {
            tileset.sprite(tile, 0)
        };
        // The swimmer's picture has water in it, which must not glide over the bank.
        let place = if kind == ActorKind::Swimmer { cell.into() } else { figure.place };
        stamp(cel, place.into(), depth)
    }

    fn lynx_figure(&self, figure: &Figure, depth: f32) -> Stamp {
        let Figure { id, kind, facing, cell, distance, .. } = *figure;
        let is_afloat = id == FigureId::Actor(ActorId::PLAYER) && kind == ActorKind::Swimmer;
        let cel = if figure.pushing {
            self.tileset.pushing(facing, distance)
        } else {
            self.tileset.actor(if is_afloat { ActorKind::Chip } else { kind }, facing, distance)
        };
        // A double-size frame has the motion drawn into it, and lies halfway to the cell behind.
        let halfway = tile_play::Point::short_of(cell, Some(facing), 4);
        stamp(cel, if cel.cells() == [1, 1] { figure.place } else { halfway }.into(), depth)
    }
}

impl Look for Skinned<'_> {
    fn ground(&self, cell: Cell, _: &Covered) -> impl IntoIterator<Item = Option<Stamp>> {
        let (ground, place) = (self.attempt.ground(cell), centre_of(cell));
        [
            Some(stamp(self.tileset.on_floor(ground.terrain, self.count), place, 0.0)),
            ground.item.map(|item| stamp(self.tileset.sprite(item, self.count), place, 1.0)),
        ]
    }

    fn figure(&self, figure: &Figure, depth: f32) -> Stamp {
        match self.attempt.ruleset() {
            Ruleset::Ms => self.ms_figure(figure, depth),
            Ruleset::Lynx => self.lynx_figure(figure, depth),
        }
    }

    fn effect(&self, effect: Effect, place: Point, depth: f32) -> Stamp {
        stamp(self.tileset.effect(effect.kind, effect.frames_left), place, depth)
    }
}

fn stamp(cel: Cel, place: Point, depth: f32) -> Stamp {
    Stamp { size: cel.cells().map(f32::from).into(), ..Stamp::new(Subject::Cel(cel), place, depth) }
}
