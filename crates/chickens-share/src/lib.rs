#![doc = include_str!("../README.md")]

mod code;
mod lock;
mod packing;
mod paste;
mod surreal;

pub use code::{CodeTooLong, clip_code, level_code};
pub use lock::{lock_with, unlocks};
pub use paste::{PasteError, Pasted, paste};
pub use surreal::{SurrealName, surreal_name};
