//! Keeps what players achieve, and never loses it: wins at the tile game and at Chickens, and
//! solutions brought over from Tile World. It also keeps their [`Settings`] and [`ChickensNotes`],
//! and every [`Match`] between several players.
//!
//! For the construction set it keeps the [clip library](Store::clips), the
//! [autosave](Store::claim_autosave), the [`EditorPreferences`] and [new groups](Store::add_group).
//!
//! Wins are played back before they are saved, and belong to a level's [content](LevelKey), not
//! to its name or its set. Every file is replaced atomically and has a backup. The manual's page
//! on saves gives the layout, and what happens to a damaged file.
//!
//! ```
//! use core_sim::Tick;
//! use game_store::{Play, Standing, Store};
//! use tile_core::{Direction, Move, Ruleset, Solution, Start};
//!
//! # let folder = tempfile::tempdir()?;
//! let set = tile_core::text::parse("chicken-and-chips tiles 1\nlevel: 1\nmap:\n@E\nend")?;
//! let level = &set.levels[0];
//! let east = Move { tick: Tick::ZERO, command: Direction::East.into() };
//! let solution = Solution::new(Start::default(), vec![east], Tick::ZERO);
//!
//! let store = Store::open(Some(folder.path()))?;
//! let standing = store.record_tile_win(level, Ruleset::Ms, &solution, Play::Clean)?;
//! assert_eq!(standing, Standing::FirstWin);
//! assert_eq!(store.best_tile_win(level, Ruleset::Ms)?.unwrap().solution, solution);
//!
//! for notice in store.take_notices() {
//!     eprintln!("warning: {notice}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bookmarks;
mod chickens;
mod editor;
mod error;
mod export;
mod folder;
mod groups;
mod identify;
mod import;
mod key;
mod matches;
mod notebooks;
mod notes;
mod playback;
mod settings;
mod store;
mod tiles;
mod wins;

pub use bookmarks::{Bookmark, Bookmarks, Source};
pub use chickens::ChickensWin;
pub use editor::{Autosave, AutosaveSlot, EditorPreferences};
pub use error::{Error, Notice};
pub use export::Export;
pub use identify::identify;
pub use import::{Fate, FolderImport, Import};
pub use key::LevelKey;
pub use matches::{Ending, Interruption, Match, MatchId, MatchSummary, Occupant, Seat};
pub use notes::{ChickensNotes, PlayerTag};
pub use settings::{Settings, Volume};
pub use store::Store;
pub use tiles::TileWin;
pub use wins::{Play, Standing};

/// The most bytes that any stored file may have: room for the largest that can be imported.
const LARGEST_FILE: usize = 65 << 20;
