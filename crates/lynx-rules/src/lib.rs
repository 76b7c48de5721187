//! The Lynx rules of Chip's Challenge, normal and pedantic, tick-exact with Tile World 2.
//!
//! A [`Game`] is played through [`core_sim::Simulation`] and read through
//! [`tile_core::TileGame`]. Numbers such as L9.2 cite the Lynx rulebook in the manual.
//!
//! ```
//! use core_sim::Simulation;
//! use lynx_rules::Game;
//! use tile_core::{Cell, Direction, Input, Start, Tile, TileGame, text};
//!
//! let set = text::parse("chicken-and-chips tiles 1\nlevel: 1\nmap:\n@O~E\nend")?;
//! let mut game = Game::new(&set.levels[0], &Start::default())?;
//!
//! // A step takes four ticks. This one pushes the block into the water.
//! for input in [Direction::East.into(), Input::Keep, Input::Keep, Input::Keep] {
//!     game.step(&input, &mut ());
//! }
//! assert_eq!(game.player().cell.x(), 1);
//! assert_eq!(game.stack(Cell::new(2, 0).unwrap()).upper, Tile::DIRT);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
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

pub use game::Game;
pub use setup::InvalidLevel;
