use art::{chickens::Sprite, glass};
use chickens_sim::{Activity, Game, Kind, ObjectView};

use super::{Frame, depth::Slot};
use crate::{Point, Stamp};

/// Where an object is, `fraction` of a tick from now, and the way that it is going.
pub(super) fn place_of(game: &Game, object: &ObjectView, fraction: f32) -> (Point, Point) {
    let centre = Point::from(object.at);
    let Some(block) = game.level().draft().grid.get(object.at) else {
        return (centre, Point::new(1.0, 0.0));
    };
    let speed = if object.activity == Activity::Moving { object.kind.speed() } else { 0 };
    let spot = glass::spot_of(object, block, f32::from(speed) * fraction);
    (centre + spot.place.into(), spot.heading.into())
}

pub(super) fn stamps(game: &Game, object: &ObjectView, frame: &Frame<'_>) -> Vec<Stamp> {
    let (place, heading) = place_of(game, object, frame.fraction);
    let (sprite, size) = match object.kind {
        Kind::Egg(egg) => (Sprite::Egg(egg.species, egg.colour), 0.44),
        Kind::Fowl(fowl) => (Sprite::Walking(fowl.species), 0.8),
    };
    let stamp = frame.sprite(sprite, place, Slot::Eggs.of(object.layer)).sized(size);
    vec![Stamp { mirrored: heading.x < -0.05, ..stamp }]
}
