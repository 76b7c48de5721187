#![doc = include_str!("../README.md")]

mod cursor;
mod flyby;
mod gathering;
mod landmarks;
mod session;
mod standings;
mod viewpoint;

use chickens_sim::{Player, Pos};
pub use cursor::{Cursor, Repeat};
pub use flyby::Flyby;
pub use gathering::Gathering;
use glam::Vec2;
pub use landmarks::Landmarks;
pub use session::{Session, Speed};
pub use standings::{Standing, aim};
pub use viewpoint::Viewpoint;

/// Whose commands a lone player gives.
pub const PLAYER: Player = Player::FIRST;

/// The centre of a block.
pub fn centre_of(pos: Pos) -> Vec2 {
    Vec2::new(pos.x.into(), pos.y.into())
}

/// The block that a place is in, unless that is above or left of the level.
pub fn block_at(place: Vec2) -> Option<Pos> {
    let [x, y] = place.round().as_ivec2().to_array();
    Some(Pos::new(x.try_into().ok()?, y.try_into().ok()?))
}
