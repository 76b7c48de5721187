#![doc = include_str!("../README.md")]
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
pub use inquest::vanished;
pub use keyboard::Feel;
pub use lynx_rules::InvalidLevel;
pub use scene::{Figure, FigureId, Ground, Point, VIEW_SIDE};
pub use session::{Session, Tempo};
pub use stroke::{Stroke, spread};
pub use viewing::{Speed, Viewing};
