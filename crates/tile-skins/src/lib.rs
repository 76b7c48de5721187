#![doc = include_str!("../README.md")]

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
