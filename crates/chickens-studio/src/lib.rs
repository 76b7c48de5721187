//! The screen of the Chickens construction set: `chickens-edit` behind panels of [`egui`].
//!
//! A host shows a [`Studio`] every frame, and carries out its [`Request`]s, which are the things
//! that need more than egui: running a level, the clipboard, and the system's file chooser.
//!
//! ```
//! use chickens_studio::Studio;
//!
//! let context = egui::Context::default();
//! let mut studio = Studio::new(None, core_sim::Seed::new(1));
//!
//! studio.paste("chickens 1\nlevel Home\n:S-E\nS = supply stock 1");
//! for _frame in 0..2 {
//!     let mut output = context.run_ui(egui::RawInput::default(), |ui| {
//!         assert!(studio.show(ui).is_empty());
//!     });
//!     output.textures_delta.clear(); // A real host would paint the output.
//! }
//! assert!(studio.controls().any(|(name, _)| name == "Test"));
//! ```
//!
//! The board is drawn from the same stamps as a game. Its textures are premultiplied in linear
//! light, for a host that blends in linear light, as `bevy_egui` does.

mod act;
mod autosave;
mod bars;
mod board;
mod command;
mod dialogs;
mod easel;
mod files;
mod inspector;
mod overlay;
mod sharing;
mod studio;
mod toolbox;
mod widgets;

pub use studio::{Request, Studio};
use studio_kit::theme;
