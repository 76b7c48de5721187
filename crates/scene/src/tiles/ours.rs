//! A game in our own art.

use std::time::Duration;

use art::tiles::Sprite;
use core_sim::Status;
use tile_core::{
    ActorKind, Cell, Death,
    Direction::{North, West},
    Effect, EffectKind, Outcome, Ruleset, Tile,
};
use tile_play::{Attempt, Figure};

use super::{Covered, Frame, Look, centre_of};
use crate::{Point, Stamp, Subject, beat};

/// Frames a second of water, fire and the like.
const SHIMMER: u32 = 8;

pub(super) struct Ours<'a> {
    attempt: &'a Attempt,
    shimmer: u64,
    since_over: Duration,
}

impl<'a> Ours<'a> {
    pub(super) fn new(attempt: &'a Attempt, frame: &Frame) -> Self {
        Self { attempt, shimmer: beat(frame.time, SHIMMER), since_over: frame.since_over }
    }
}

impl Look for Ours<'_> {
    fn ground(&self, cell: Cell, covered: &Covered) -> impl IntoIterator<Item = Option<Stamp>> {
        // Neither a block's margin nor a shadow may give away what it hides.
        let seen = |cell: Cell| Some(self.attempt.ground(cell)).filter(|_| !covered[cell.index()]);
        let terrain_of = |cell| seen(cell).map_or(Tile::FLOOR, |ground| ground.terrain);
        let terrain = terrain_of(cell);
        let (above, beside) = (cell.neighbour(North), cell.neighbour(West));
        let neighbours = [above, beside, above.and_then(|cell| cell.neighbour(West))];
        let [north, west, corner] = neighbours
            .map(|other| other.is_some_and(|it| height(terrain_of(it)) > height(terrain)));

        // Patterns that run on from cell to cell must keep in step, and nothing else should.
        let is_pattern = terrain == Tile::WATER || terrain.is_force_floor();
        let lead = if is_pattern { 0 } else { 3 * cell.x() + 5 * cell.y() };
        let stamp = |sprite, depth| {
            Stamp::new(
                Subject::tile(sprite, self.shimmer + u64::from(lead)),
                centre_of(cell),
                depth,
            )
        };
        [
            Some(stamp(Sprite::Terrain(terrain), 0.0)),
            (north || west || corner).then(|| stamp(Sprite::Shade { north, west, corner }, 0.5)),
            seen(cell).and_then(|it| it.item).map(|item| stamp(Sprite::Item(item), 1.0)),
        ]
    }

    fn figure(&self, figure: &Figure, depth: f32) -> Stamp {
        let is_template = || match self.attempt.ruleset() {
            Ruleset::Ms => figure.tile != Tile::BLOCK,
            Ruleset::Lynx => self.attempt.ground(figure.cell).terrain == Tile::CLONE_MACHINE,
        };
        let sprite = match figure {
            Figure { kind: ActorKind::Block, tile, .. } if is_template() => Sprite::Item(*tile),
            Figure { pushing: true, facing, .. } => Sprite::Pushing(*facing),
            Figure { kind, facing, .. } => Sprite::Actor(*kind, *facing),
        };
        // Monsters never keep still; Chip's feet move only when he does.
        let stride = u64::from((8 - figure.distance.min(8)) / 2 % 4);
        let walks = matches!(figure.kind, ActorKind::Chip | ActorKind::Block);
        let subject = Subject::tile(sprite, if walks { stride } else { self.shimmer });
        Stamp::new(subject, figure.place.into(), depth)
    }

    fn effect(&self, effect: Effect, place: Point, depth: f32) -> Stamp {
        let frame = Effect::LONGEST.saturating_sub(effect.frames_left);
        Stamp::new(Subject::tile(Sprite::Effect(effect.kind), frame.into()), place, depth)
    }

    /// The MS rules simply stop at a death, so this shows the player where it happened.
    fn death(&self) -> Option<Effect> {
        let Self { attempt, since_over, .. } = self;
        let (Ruleset::Ms, Status::Over(Outcome::Lost(death))) =
            (attempt.ruleset(), attempt.status())
        else {
            return None;
        };
        let kind = match death {
            Death::Drowned => EffectKind::Splash,
            Death::Bombed => EffectKind::Blast,
            _ => EffectKind::Burst,
        };
        let frame = since_over.as_millis() / Ruleset::Ms.tick_duration().as_millis();
        let frames_left = Effect::LONGEST.checked_sub(frame.try_into().ok()?)?;
        Some(Effect::new(kind, attempt.player().cell, frames_left))
    }
}

/// How high a tile looks, for its shadow.
fn height(tile: Tile) -> u8 {
    match tile.normalised() {
        Tile::WATER | Tile::DROWNED_CHIP => 0,
        Tile::WALL
        | Tile::FAKE_BLUE_WALL
        | Tile::REAL_BLUE_WALL
        | Tile::TOGGLE_CLOSED
        | Tile::CLONE_MACHINE
        | Tile::SOCKET => 2,
        door if door.door().is_some() => 2,
        _ => 1,
    }
}
