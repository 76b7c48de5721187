//! The built-in levels of Chickens.

mod blocks;
mod campaign;
mod logic;
mod parties;
mod teaching;
mod trials;
