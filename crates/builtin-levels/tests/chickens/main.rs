//! The built-in levels of Chickens.

mod blocks;
mod campaign;
mod logic;
mod teaching;
mod trials;
