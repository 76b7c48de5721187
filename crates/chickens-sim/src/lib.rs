//! Chickens, the puzzle game of pipes, eggs and ducks: its levels and its engine.
#![no_std]

extern crate alloc;

mod direction;
mod level;
mod names;
mod position;
mod species;

pub use direction::{Direction, Exits, Shape, Transform};
pub use level::{
    Backdrop, Block, Control, Corner, Diagonal, Draft, Fault, FaultKind, FlybyPoint, Goal, Grid,
    Group, GroupFault, Hint, Interchange, Item, Label, Layer, LayerError, Layers, Outside,
    Overhang, Pipe, PipeColour, Scheme, Scrolling, Sound, SoundTag, Supply, Text, TextError, Title,
    Trigger, Unplayable,
};
pub use position::{Pos, Rect, Size};
pub use species::{EggColour, Player, Players, Species};
