//! What both rulesets of Chip's Challenge share: [`Tile`]s and [`Level`]s, the inputs and events
//! of a game, the read-only view ([`TileGame`]), and the files that players keep.
//!
//! The rules themselves are in `ms-rules` and `lynx-rules`. Numbers such as F1.4, M5.3 and L8.1
//! cite the rulebooks in the manual.
//!
//! ```
//! use tile_core::{Cell, Tile, text};
//!
//! let set = text::parse(
//!     "chicken-and-chips tiles 1
//!      level: 1
//!      chips: 1
//!      map:
//!        @$=E
//!      end",
//! )?;
//! let level = &set.levels[0];
//! assert_eq!(level.upper[Cell::new(2, 0).unwrap()], Tile::SOCKET);
//! # Ok::<(), text::Error>(())
//! ```
#![no_std]

extern crate alloc;

mod actor;
mod cell;
pub mod dat;
mod direction;
mod event;
mod input;
mod inventory;
mod level;
pub mod limits;
mod out_of_range;
mod outcome;
mod playback;
mod recording;
pub mod route;
pub mod score;
mod start;
pub mod text;
mod tile;
mod tile_names;
pub mod trace;
pub mod tws;
mod view;
mod windows_1252;

pub use actor::{Actor, ActorId, ActorKind, Effect, EffectKind, Pose};
pub use cell::{Area, Cell, Coordinates};
pub use direction::{Direction, Directions};
pub use event::{Cue, Cues, Event};
pub use input::{Command, Input, Offset};
pub use inventory::{Boots, Inventory, Key};
pub use level::{Layer, Level, Password, Wire};
pub use out_of_range::OutOfRange;
pub use outcome::{Death, Outcome};
pub use playback::{Move, Solution, Verdict};
pub use start::{Ruleset, Start, Stepping};
pub use tile::{Stack, Tile};
pub use tile_names::UnknownTile;
pub use view::{TICKS_PER_SECOND, TileGame};
