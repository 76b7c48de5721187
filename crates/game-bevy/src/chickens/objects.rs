//! Fowl and eggs, on their way through the glass.

use std::f32::consts::FRAC_PI_4;

use art::{
    chickens::{Panel, Sprite},
    glass,
};
use bevy::prelude::*;
use chickens_sim::{Activity, Egg, Game, Kind, ObjectView};
use core_sim::Simulation;

use super::{blocks, board::depth, centre_of};
use crate::{pictures::Subject, stage::Stamp};

const FOWL_SIZE: f32 = 0.8;
const EGG_SIZE: f32 = 0.44;
const TICKS_A_STRIDE_FRAME: u64 = 4;

/// Where an object is, `fraction` of a tick from now, and the way that it is going.
pub(super) fn place_of(game: &Game, object: &ObjectView, fraction: f32) -> (Vec2, Vec2) {
    let centre = centre_of(object.at);
    let Some(block) = game.level().draft().grid.get(object.at) else { return (centre, Vec2::X) };
    let speed = if object.activity == Activity::Moving { object.kind.speed() } else { 0 };
    let spot = glass::spot_of(object, block, f32::from(speed) * fraction);
    (centre + Vec2::from(spot.place), spot.heading.into())
}

/// The object itself, and then whatever it wears.
pub(super) fn stamps(
    game: &Game,
    object: &ObjectView,
    fraction: f32,
    flicker: u64,
) -> impl Iterator<Item = Stamp> + use<> {
    let (place, heading) = place_of(game, object, fraction);
    // Things that overlap keep one order, or they would flicker.
    let order = f32::from(object.id.get().to_le_bytes()[0]) / 1024.0;
    let stamp = |sprite, count, place, lift: f32| {
        Stamp::new(
            Subject::chickens(sprite, count),
            place,
            depth::inside(object.layer) + order + lift,
        )
    };
    let seat = |panel: Panel| place + Vec2::from(panel.centre) * blocks::SIZE;
    let parts = match object.kind {
        Kind::Egg(Egg { species, colour }) => {
            let egg = stamp(Sprite::Egg(species, colour), 0, place, 0.0).sized(EGG_SIZE);
            let egg = match object.activity {
                Activity::Held => Stamp { place: seat(Panel::CUP_SEAT), ..egg.sized(0.48) },
                // Its angle follows from its place, so it rolls the right way and stops when it does.
                _ => Stamp { turn: 3.0 * (place.x + place.y), ..egg },
            };
            [Some(egg), None, None]
        }
        Kind::Fowl(fowl) => {
            let stride = game.tick().get() / TICKS_A_STRIDE_FRAME + object.id.get();
            let mirrored = heading.x < -0.05;
            let (sprite, place, slope) = match object.activity {
                Activity::Laying => (Sprite::Laying(fowl.species), seat(Panel::NEST_SEAT), 0.0),
                _ => (Sprite::Walking(fowl.species), place, heading.y * FRAC_PI_4),
            };
            let turn = if mirrored { -slope } else { slope };
            let posed = |sprite, count, lift| Stamp {
                turn,
                mirrored,
                ..stamp(sprite, count, place, lift).sized(FOWL_SIZE)
            };
            [
                Some(posed(sprite, stride, 0.3)),
                fowl.is_super.then(|| posed(Sprite::Cape, flicker, 0.3003)),
                fowl.is_sterile.then(|| posed(Sprite::SterileGlow, flicker, 0.3006)),
            ]
        }
    };
    parts.into_iter().flatten()
}
