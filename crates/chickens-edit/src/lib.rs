//! The Chickens construction set, with no screen in sight.
//!
//! A [`Document`] is a group of levels with its history. An [`Editor`] holds one, and turns the
//! presses and drags of a pointer into edits with whichever [`Tool`] is in hand. An edit costs what
//! it touches: each level's [`Survey`] keeps its faults and statistics up to date block by block.
//!
//! ```
//! use chickens_edit::{Document, Editor, Kind, Modifiers, Tool};
//! use core_sim::Seed;
//! use glam::Vec2;
//!
//! let mut editor = Editor::new(Document::default(), Seed::new(1));
//! editor.press(Vec2::new(2.0, 3.0), Modifiers::NONE);
//! editor.release(Vec2::new(9.0, 5.0));
//! assert_eq!(editor.document().sheet().survey().open_end_count(), 2);
//!
//! // Each block turns to meet the pipe.
//! for (kind, place) in [(Kind::Coop, Vec2::new(2.0, 3.0)), (Kind::Exit, Vec2::new(9.0, 5.0))] {
//!     editor.choose_kind(kind);
//!     editor.press(place, Modifiers::NONE);
//!     editor.release(place);
//! }
//! assert!(editor.document().sheet().is_complete());
//!
//! editor.undo();
//! assert!(!editor.document().sheet().is_complete());
//! ```
//!
//! Places are in blocks from the centre of the top left one, with y downwards. Numbers such as C2.3
//! cite the rulebook, `docs/rules/chickens.md`.

mod clip;
mod document;
mod editor;
mod fitting;
mod inspiration;
mod kind;
mod layers;
mod laying;
mod refusal;
mod region;
mod sheet;
mod survey;

pub use clip::Clip;
pub use document::{Document, Heading};
pub use editor::{Editor, Modifiers, Preview, Scatter, Tool};
pub use fitting::{Surroundings, move_end};
pub use kind::{Family, Kind};
pub use refusal::Refusal;
pub use region::Region;
pub use sheet::Sheet;
pub use survey::Survey;
