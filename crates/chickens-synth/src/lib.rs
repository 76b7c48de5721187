#![doc = include_str!("../README.md")]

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
