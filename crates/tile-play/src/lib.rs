//! The tile game as a person plays it, with no window in sight: an [`Attempt`] under whichever
//! ruleset is chosen, the [`Keyboard`] that steers it, and the [`Figure`]s and [`Ground`] to draw.
//!
//! ```
//! use tile_core::{Direction, Outcome, Ruleset, Start, text};
//! use tile_play::{Attempt, Keyboard};
//!
//! let set = text::parse("chicken-and-chips tiles 1\nlevel: 1\nmap:\n@..E\nend")?;
//! for ruleset in Ruleset::ALL {
//!     let mut attempt = Attempt::new(&set.levels[0], ruleset, Start::default())?;
//!     let mut keyboard = Keyboard::new(ruleset);
//!     keyboard.press(Direction::East);
//!     while attempt.status().is_playing() {
//!         attempt.step(keyboard.sample(), &mut ());
//!     }
//!     assert!(matches!(attempt.status().outcome(), Some(Outcome::Won { .. })));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]

extern crate alloc;

mod attempt;
mod keyboard;
mod scene;

pub use attempt::{Attempt, Readout};
pub use keyboard::Keyboard;
pub use lynx_rules::InvalidLevel;
pub use scene::{Figure, FigureId, Ground, Point, VIEW_SIDE};
