#![doc = include_str!("../README.md")]

mod bench;
pub mod compare;
pub mod lint;
pub mod search;
mod terrain;

pub use bench::{Bench, Branch, Line, Notebook, SaveState, TextError};
pub use lynx_rules::InvalidLevel;
