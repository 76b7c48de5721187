//! The pictures of Chickens.

mod backdrops;
mod blocks;
mod effects;
mod eggs;
pub(crate) mod fowl;
mod items;
pub(crate) mod livery;
mod marks;
pub(crate) mod pen;
mod planes;
mod plates;
pub(crate) mod scenery;
mod sprite;

pub use blocks::{Panel, WarpColour};
pub use eggs::egg_rgb;
pub use fowl::plumage_rgb;
pub use livery::livery_rgb;
pub use marks::Mark;
pub use planes::{Plane, Scenery, backdrop};
pub use sprite::Sprite;
