#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod bit;
mod captions;
mod changes;
mod instruments;
mod number;
mod pace;
mod parts;
mod paths;
mod recorder;
mod running;
mod sandbox;
mod trace;
mod workbench;

pub use bit::{Bit, Probe, Switch};
pub use captions::{Caption, Detail};
pub use instruments::Instruments;
pub use number::Number;
pub use pace::Pace;
pub use parts::Part;
pub use recorder::{Recorder, Stretch};
pub use running::{Restless, settle, watch_until};
pub use sandbox::Sandbox;
pub use workbench::workbench;
