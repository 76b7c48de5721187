//! The pictures of Chicken & Chips, drawn into buffers without a GPU.
//!
//! Everything is vector art, so a [`Drawing`] is crisp at whatever size it is rendered.

pub mod chickens;
mod drawing;
pub mod glass;
mod icon;
pub mod light;
pub mod numerals;
mod picture;
pub mod story;
mod style;
pub mod tiles;
pub mod title;

pub use drawing::Drawing;
pub use icon::Icon;
pub use picture::Picture;
pub use style::Style;
