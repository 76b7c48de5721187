#![doc = include_str!("../README.md")]
//!
//! ## Where to begin
//!
//! A [`Game`] is played through [`core_sim::Simulation`] and seen through [`tile_core::TileGame`].
//! Numbers such as L9.2 cite the rulebook, the repository's `docs/rules/lynx.md`.
#![no_std]
#![expect(clippy::inline_always, reason = "a monster's move must compile as one piece to be fast")]

extern crate alloc;

// The state.
mod chains;
mod game;
mod idling;
mod layout;
mod map;
mod pockets;
mod roster;
mod routine;
mod slot;
mod slots;

// The rules.
mod arrival;
mod chance;
mod chip;
mod cloners;
mod collisions;
mod deciding;
mod effects;
mod ending;
mod monsters;
mod movement;
mod passage;
mod pedantic;
mod pushing;
mod setup;
mod sliding;
mod tanks;
mod teleports;
mod terrain;
mod tick;
mod traps;

// What is seen, heard and stored.
mod position;
mod presentation;
mod snapshot;
mod view;

#[cfg(test)]
mod hidden_state_tests;

pub use core_sim;
pub use game::Game;
pub use setup::InvalidLevel;
pub use tile_core;
