//! How either game reaches the screen. A running game is an entity; any number of cameras may
//! [watch](Watching) it, each through a porthole in the interface; and what they can see is
//! [mirrored](Mirror) as sprites that are children of the game.
//!
//! Places on a board are in cells from the centre of the top left one, with y downwards.

mod mirror;
mod pointer;
mod porthole;

use bevy::prelude::*;
pub(crate) use mirror::{Easel, Mirror};
pub(crate) use pointer::{BoardClick, Hover};
pub(crate) use porthole::{Lens, Watchers, Watching, porthole, sight};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((porthole::plugin, pointer::plugin));
}

/// From a place on a board to Bevy's world, whose y is upwards.
fn to_world(place: Vec2) -> Vec2 {
    Vec2::new(place.x, -place.y)
}
