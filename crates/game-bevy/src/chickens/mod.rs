//! The screen of Chickens.

mod blocks;
mod board;
mod camera;
mod controls;
mod flow;
mod objects;
mod open_group;
mod play;
mod sparks;
mod status_bar;

use bevy::prelude::*;
use chickens_sim::Pos;
pub(crate) use open_group::OpenGroup;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((flow::plugin, controls::plugin, play::plugin, camera::plugin)).add_plugins((
        board::plugin,
        sparks::plugin,
        status_bar::plugin,
    ));
}

fn centre_of(pos: Pos) -> Vec2 {
    Vec2::new(pos.x.into(), pos.y.into())
}

/// The block that a place is in, unless that is above or left of the level.
fn block_at(place: Vec2) -> Option<Pos> {
    let [x, y] = place.round().as_ivec2().to_array();
    Some(Pos::new(x.try_into().ok()?, y.try_into().ok()?))
}
