//! Sharing Chickens levels: share codes, password locks and surreal titles.
//!
//! ```
//! use chickens_share::{Pasted, level_code, paste};
//! use chickens_sim::Draft;
//!
//! let level: Draft = "chickens 1\nlevel Home\n:S-E\nS = supply stock 1".parse()?;
//! let code = level_code(&level, None)?;
//!
//! let (start, end) = code.split_at(20);
//! let mail = format!("> Try this one: {start}\n> {end} and tell me what you think.");
//! assert_eq!(paste(&mail)?, Pasted::Levels(level.into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Copy a level or a clip | [`level_code`], [`clip_code`], or a draft's `to_string` for its text |
//! | Take whatever is on the clipboard | [`paste()`] |
//! | Lock a group, and open it | [`lock_with`], [`unlocks`], and [`Group::lock`] |
//! | Think up a title and a password | [`surreal_name`] |
//! | Tell whether a level's proof is stale | [`Group::proof`], [`chickens_sim::Proof`] |
//! | Open and save a group | `game_files::open_chickens`, `game_files::save_group` |
//! | Keep clips, autosaves and preferences | `game_store::Store` |
//!
//! A **clip** is a named region, carried as a small [`Draft`](chickens_sim::Draft): its `title` is
//! the name, and its `grid` the region. `docs/sharing.md` describes the formats.
//!
//! [`Group::lock`]: chickens_sim::Group::lock
//! [`Group::proof`]: chickens_sim::Group::proof

mod code;
mod lock;
mod packing;
mod paste;
mod surreal;

pub use code::{CodeTooLong, clip_code, level_code};
pub use lock::{lock_with, unlocks};
pub use paste::{PasteError, Pasted, paste};
pub use surreal::{SurrealName, surreal_name};
