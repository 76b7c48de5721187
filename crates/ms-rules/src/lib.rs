//! The MS rules of Chip's Challenge, tick-exact with Tile World 2.
//!
//! A [`Game`] is played through [`Simulation`](core_sim::Simulation) and seen through
//! [`TileGame`](tile_core::TileGame):
//!
//! ```
//! use core_sim::Simulation;
//! use tile_core::{Cell, Direction, Input, Start, Tile, TileGame, text};
//!
//! let set = text::parse("chicken-and-chips tiles 1 \n level: 1 \n map: \n @O~E \n end")?;
//! let Ok(mut game) = ms_rules::Game::new(&set.levels[0], &Start::default());
//!
//! game.step(&Input::from(Direction::East), &mut ()); // Chip pushes the block into the water.
//! assert_eq!(game.stack(Cell::new(2, 0).unwrap()).upper, Tile::DIRT);
//!
//! while game.status().is_playing() {
//!     game.step(&Input::from(Direction::East), &mut ());
//! }
//! assert_eq!((game.player().cell.x(), game.clock().get()), (3, 8));
//! # Ok::<(), text::Error>(())
//! ```
//!
//! Numbers such as M8.2.3 cite the rulebook, `docs/rules/ms.md`.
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

pub use game::Game;
