#![doc = include_str!("../README.md")]

mod cast;
pub mod chickens;
mod compositor;
mod geometry;
mod key;
mod stamp;
mod subject;
pub mod tiles;

pub use art::{Picture, Style};
pub use compositor::Compositor;
pub use geometry::{Point, View};
pub use key::Key;
pub use stamp::{Quad, Stamp};
pub use subject::{Subject, beat};
pub use tile_skins::Skin;
