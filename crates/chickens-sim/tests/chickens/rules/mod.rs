//! A test for each rule of `docs/rules/chickens.md`, named by its number.

mod blocks;
mod crowding;
mod geometry;
mod goals;
mod incubators;
mod interchanges;
mod objects;
mod time;
