#![doc = include_str!("../README.md")]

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
