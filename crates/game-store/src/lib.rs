#![doc = include_str!("../README.md")]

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
