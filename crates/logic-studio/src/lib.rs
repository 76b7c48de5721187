//! The screen of the Chickens sandbox: a [`chickens_logic::Sandbox`] behind panels of [`egui`].
//!
//! A host shows a [`Workshop`] every frame, and carries out its [`Request`]s.
//!
//! ```
//! use logic_studio::Workshop;
//!
//! let adder = &builtin_levels::chickens::machines().levels[0].level;
//! let mut workshop = Workshop::new(adder, core_sim::Seed::new(1));
//!
//! let context = egui::Context::default();
//! for _frame in 0..2 {
//!     let mut output = context.run_ui(egui::RawInput::default(), |ui| {
//!         assert!(workshop.show(ui).is_empty());
//!     });
//!     output.textures_delta.clear(); // A real host would paint the output.
//! }
//! assert!(workshop.controls().any(|(name, _)| name == "Flat out"));
//! ```

mod bars;
mod board;
mod camera;
mod deed;
mod instruments;
mod plots;
mod tour;
mod workshop;

pub use workshop::{Request, Workshop};
