//! The pictures of Chicken & Chips, drawn into buffers without a GPU.
//!
//! Everything is vector art, so a [`Drawing`] is crisp at whatever size it is rendered.

pub mod chickens;
mod drawing;
pub mod glass;
pub mod numerals;
pub mod tiles;
pub mod title;

pub use drawing::{Drawing, Picture};
