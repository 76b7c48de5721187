//! The pictures of Chickens.

mod backdrops;
mod blocks;
mod effects;
mod eggs;
mod fowl;
mod items;
pub(crate) mod pen;
mod plates;
pub(crate) mod scenery;
mod sprite;

pub use backdrops::backdrop;
pub use blocks::{Panel, WarpColour};
pub use eggs::egg_rgb;
pub use sprite::Sprite;
