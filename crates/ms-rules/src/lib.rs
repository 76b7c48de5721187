#![doc = include_str!("../README.md")]
//!
//! ## Where to begin
//!
//! A [`Game`] is played through [`core_sim::Simulation`] and seen through [`tile_core::TileGame`].
//! Numbers such as M8.2.3 cite the rulebook, the repository's `docs/rules/ms.md`.
#![no_std]
#![expect(clippy::inline_always, reason = "a monster's move must compile as one piece to be fast")]

extern crate alloc;

mod actors;
mod buttons;
mod chip;
mod cloners;
mod endings;
mod fixtures;
mod game;
mod glance;
mod heading;
mod input;
mod map;
mod monsters;
mod move_test;
mod moving;
mod position;
mod preferences;
mod pushing;
mod random;
mod routine;
mod setup;
mod sliding;
mod snapshot;
mod tanks;
mod teleports;
mod tick;
mod tiles;
mod traps;
mod view;

pub use core_sim;
pub use game::Game;
pub use tile_core;
