//! Levels: the editable [`Draft`], and the playable [`Level`] that it is checked into.

mod block;
mod draft;
mod faults;
mod grid;
mod group;
mod group_file;
mod lock;
mod look;
mod pipe;
mod playable;
mod proof;
mod squares;
mod wording;

pub use block::{Block, Control, Interchange, Layer, Supply};
pub use draft::{Draft, Goal};
pub(crate) use faults::species_started_by;
pub use faults::{Fault, FaultKind, Unplayable};
pub use grid::{Corner, Diagonal, Grid, Outside, Overhang};
pub use group::{Group, GroupFault};
pub use group_file::GroupTooLarge;
pub use lock::Lock;
pub use look::{Backdrop, FlybyPoint, PipeColour, Scheme, Scrolling};
pub use pipe::{Item, LayerError, Layers, Pipe, Sound, SoundTag, Trigger};
pub use playable::Level;
pub use proof::Proof;
pub use wording::{Hint, Label, Text, TextError, Title};
