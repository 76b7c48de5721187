//! From a netlist to pipes: lays digital circuits out as ordinary Chickens levels.
//!
//! ```
//! use chickens_logic::{Instruments, settle};
//! use chickens_sim::{Game, Level};
//! use core_sim::{Seed, Simulation};
//!
//! let blif = "
//!     .model either
//!     .inputs a b
//!     .outputs y
//!     .names a b y
//!     01 1
//!     10 1
//!     .end";
//! let level = Level::new(chickens_synth::synthesise(blif)?.draft)?;
//! let instruments = Instruments::of(&level);
//! let mut game = Game::start(&level, Seed::new(0));
//!
//! game.step(&instruments.input("a").unwrap().set(&game, 1).collect(), &mut ());
//! settle(&mut game, &instruments)?;
//! assert_eq!(instruments.probe("y").unwrap().read(&game), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - [`synthesise`] turns BLIF into a level. `docs/synthesis.md` says how.
//! - A [`Clock`] runs a circuit cycle by cycle.
//! - [`machines`] has the showpieces, among them the computer of `docs/computer.md`.

mod blif;
mod circuit;
mod cover;
mod cycles;
mod error;
mod layout;
pub mod machines;

use chickens_sim::Draft;

pub use blif::synthesise;
pub use cycles::{Clock, Unsettled};
pub use error::{Cause, Error};

/// The label of the probe that lights as each cycle of a clocked circuit begins.
pub const CLOCK_PROBE: &str = "clock";

/// A circuit that has been laid out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Synthesis {
    /// The level, which is a sandbox.
    pub draft: Draft,
    /// The ticks in a cycle of its clock, if it has one.
    pub period: Option<u32>,
}
