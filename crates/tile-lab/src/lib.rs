//! Tools for those who design levels of the tile game and those who optimise routes through them.
//!
//! - [`lint`] names the cells of a level that are invalid, or play differently from one ruleset to
//!   the next.
//! - [`compare`] plays a solution's route under the other ruleset, and explains where it breaks.
//! - [`search`] finds the seeds, steppings and force-floor directions with which a route wins.
//! - A [`Bench`] is where a route is worked out, tick by tick, with branches and saved states.
//!
//! ```
//! use tile_core::{Ruleset, Start, route::Route, text};
//! use tile_lab::compare::{self, Comparison};
//!
//! let set = text::parse("chicken-and-chips tiles 1\nlevel: 1\nmap:\n@__.E\nend")?;
//! let level = &set.levels[0];
//! assert!(tile_lab::lint::level(level, false).is_empty());
//!
//! let solution = Route::parse("R--R", Ruleset::Ms)?.solution(Start::default()).unwrap();
//! let comparison = compare::route(level, Ruleset::Ms, &solution);
//! assert!(matches!(comparison, Comparison::Wins { .. }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bench;
pub mod compare;
pub mod lint;
pub mod search;
mod terrain;

pub use bench::{Bench, Branch, Line, Notebook, SaveState, TextError};
pub use lynx_rules::InvalidLevel;
