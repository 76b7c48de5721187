#![doc = include_str!("../README.md")]
//!
//! ## Where to begin
//!
//! A [`Level`] of [`Tile`]s comes from [`dat`] or [`text`], and a [`Solution`] from [`tws`] or a
//! [`route`]. Either ruleset's game is seen through [`TileGame`]. Numbers such as F1.4, M5.3 and L8.1
//! cite the rulebooks in the repository's `docs/rules`.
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
pub use core_sim;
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
