#![doc = include_str!("../README.md")]
//!
//! ## Where to begin
//!
//! - A [`Draft`] is a level that can be edited, read from text and written back. A [`Group`] is a
//!   list of them with their replays. The repository's `docs/chickens-levels.md` has the formats.
//! - A [`Level`] is a draft that has been checked and compiled.
//! - A [`Game`] plays one as a [`core_sim::Simulation`], which brings replays, rewinding and
//!   snapshots. It takes [`Command`]s, reports [`Event`]s, and can be read by rectangle with
//!   [`Game::objects`] and [`Game::blocks`].
//!
//! Numbers such as C4.3 cite the rulebook, `docs/rules/chickens.md`.
#![no_std]

extern crate alloc;

mod direction;
mod game;
mod graph;
mod level;
mod names;
mod object;
mod position;
mod species;
mod text;
mod timing;

pub use core_sim;
pub use direction::{Direction, Exits, Shape, Transform};
pub use game::{
    Activity, BlockState, Census, Command, Event, Game, Happening, Input, Loss, ObjectView,
    Outcome, Streams, Tally,
};
pub use level::{
    Backdrop, Block, Control, Corner, Diagonal, Draft, Fault, FaultKind, FlybyPoint, Goal, Grid,
    Group, GroupFault, GroupTooLarge, Hint, Interchange, Item, Label, Layer, LayerError, Layers,
    Level, Lock, Outside, Overhang, Pipe, PipeColour, Proof, Scheme, Scrolling, Sound, SoundTag,
    Supply, Text, TextError, Title, Trigger, Unplayable,
};
pub use object::{Egg, Fowl, Kind, Object, ObjectId};
pub use position::{Pos, Rect, Size};
pub use species::{EggColour, Player, Players, Species};
pub use text::{Cue, ParseError};
pub use timing::{HATCHING_TICKS, HOLD_TICKS, LAYING_TICKS, TICKS_PER_SECOND, UNITS_PER_BLOCK};
