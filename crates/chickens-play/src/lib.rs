//! Chickens as a person plays it, with no window in sight: a [`Session`] that can be paused,
//! slowed and wound back, the [`Viewpoint`] that it is seen from, and the [`Cursor`] of a keyboard
//! or gamepad. A [`Gathering`] is a match of several on one machine.
//!
//! Places are in blocks from the centre of the top left one, with y downwards.
//!
//! ```
//! use chickens_play::{Session, Speed};
//! use core_sim::{Seed, Simulation};
//!
//! let level = &builtin_levels::chickens::groups()[0].levels[0].level;
//! let mut session = Session::new(level, Seed::new(1));
//! session.advance(600, &mut ());
//! session.set_speed(Speed::Rewind);
//! session.advance(500, &mut ());
//! assert_eq!(session.game().tick().get(), 100);
//! assert!(session.is_assisted());
//! ```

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
