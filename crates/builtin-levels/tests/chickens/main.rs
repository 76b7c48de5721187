//! The built-in levels of Chickens.

mod blocks;
mod campaign;
mod teaching;
mod trials;
