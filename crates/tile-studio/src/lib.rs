//! The screen of the route lab: a [`tile_lab::Bench`] behind panels of [`egui`].
//!
//! A host shows a [`Lab`] every frame, and carries out its [`Request`]s.
//!
//! ```
//! use tile_core::{Ruleset, text};
//! use tile_studio::Lab;
//!
//! let set = text::parse("chicken-and-chips tiles 1\nlevel: 1\nmap:\n@..E\nend")?;
//! let mut lab = Lab::new("Mine", &set.levels[0], Ruleset::Ms, None)?;
//!
//! let context = egui::Context::default();
//! for _frame in 0..2 {
//!     let mut output = context.run_ui(egui::RawInput::default(), |ui| {
//!         assert!(lab.show(ui, None).is_empty());
//!     });
//!     output.textures_delta.clear(); // A real host would paint the output.
//! }
//! assert!(lab.controls().any(|(name, _)| name == "Route"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bars;
mod board;
mod deed;
mod files;
mod hunt;
mod lab;
mod notebook;
mod overlays;
mod readout;
mod script;
mod start;
mod transport;

pub use lab::{Lab, Request};
