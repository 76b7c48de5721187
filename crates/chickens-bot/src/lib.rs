//! A computer player for Chickens, and the trials that show a level to be fair.
//!
//! ```
//! use chickens_bot::Bot;
//! use chickens_sim::{Draft, Game, Input, Level, Outcome, Player};
//! use core_sim::{Seed, Simulation};
//!
//! let draft: Draft = "chickens 1
//!     level Mind the skull
//!     :x-s-E
//!     :  |
//!     :  S
//!     s = switch to w
//!     S = supply stock 1".parse()?;
//! let level = Level::new(draft)?;
//! let mut game = Game::start(&level, Seed::new(7));
//! let mut bot = Bot::new(&level, Player::FIRST, Seed::new(8));
//! while game.status().is_playing() {
//!     let input = bot.decide(&game).map_or(Input::NONE, Input::from);
//!     game.step(&input, &mut ());
//! }
//! assert!(matches!(game.status().outcome(), Some(Outcome::Won(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - A [`Bot`] takes one seat in a game, and [`play`] plays a whole game with one in each.
//! - [`polish()`] makes a solution fit to store.
//! - [`trials`] tests a level and its solution, by the method of `docs/campaign.md`, or for
//!   several players of `docs/party-levels.md`.
#![no_std]

extern crate alloc;

mod bot;
mod polish;
pub mod trials;

pub use bot::{Bot, play};
pub use polish::polish;
