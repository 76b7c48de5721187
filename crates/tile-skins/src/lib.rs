//! The tilesets and sounds that players have for Tile World.
//!
//! A [`Skin`] is opened from a resource folder, its `rc` file or a bare bitmap. It has a
//! [`Tileset`] and sounds for each ruleset, or lacks them. Numbers such as F12.4 cite the manual's
//! rulebook of formats.
//!
//! ```no_run
//! use tile_core::{Ruleset, Tile};
//!
//! let skin = tile_skins::Skin::open("tworld/res")?;
//! for warning in skin.warnings() {
//!     eprintln!("{warning}");
//! }
//! if let Some(tileset) = skin.tileset(Ruleset::Lynx) {
//!     let rgba = skin.render(tileset.on_floor(Tile::WATER, 0), 64, 64);
//! }
//! # Ok::<(), tile_skins::Error>(())
//! ```

mod error;
mod folder;
pub mod limits;
mod rc;
mod skin;
mod tileset;
mod wave;

pub use error::{Cause, Error, Place};
pub use skin::Skin;
pub use tileset::{Cel, Layout, Tileset};
