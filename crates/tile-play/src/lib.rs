//! The tile game as a person plays it, with no window in sight.
//!
//! A [`Session`] turns real time and the player's [`Stroke`]s into ticks of an [`Attempt`], under
//! whichever ruleset is chosen, and winds them back again. A [`Viewing`] plays a solution instead.
//! A [`Duet`] plays both rulesets at once. An attempt gives the [`Figure`]s and the [`Ground`] to draw.
//!
//! ```
//! use std::time::Duration;
//!
//! use tile_core::{Direction, Ruleset, Start, text};
//! use tile_play::{Session, Stroke};
//!
//! let set = text::parse("chicken-and-chips tiles 1\nlevel: 1\nmap:\n@..E\nend")?;
//! for ruleset in Ruleset::ALL {
//!     let mut session = Session::new(&set.levels[0], ruleset, Start::default())?;
//!     let hold_east = (Duration::ZERO, Stroke::Press(Direction::East));
//!     session.play(Duration::from_secs(2), [hold_east], &mut ());
//!     assert_eq!(session.solution().unwrap().moves.len(), 3);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]

extern crate alloc;

mod attempt;
mod audience;
mod duet;
mod foresight;
mod inquest;
mod keyboard;
mod metronome;
mod scene;
mod session;
mod stroke;
mod viewing;

pub use attempt::{Attempt, Readout};
pub use audience::Audience;
pub use duet::{Difference, Duet};
pub use keyboard::Feel;
pub use lynx_rules::InvalidLevel;
pub use scene::{Figure, FigureId, Ground, Point, VIEW_SIDE};
pub use session::{Session, Tempo};
pub use stroke::{Stroke, spread};
pub use viewing::{Speed, Viewing};
