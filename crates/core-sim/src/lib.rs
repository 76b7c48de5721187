#![doc = include_str!("../README.md")]
//!
//! ## Where to begin
//!
//! Implement or use a [`Simulation`]. A [`Replay`] records one, a [`Timeline`] winds it back, a
//! [`Digest`] fingerprints it, and a [`Pcg`] gives it chance.
#![no_std]

extern crate alloc;

mod chance;
mod digest;
mod encoding;
mod envelope;
mod replay;
mod simulation;
mod sink;
mod tick;
mod timeline;

pub use chance::{Pcg, Seed};
pub use digest::Digest;
pub use envelope::{DecodeError, Envelope, Format};
pub use replay::Replay;
pub use simulation::{Simulation, Status};
pub use sink::Sink;
pub use tick::Tick;
pub use timeline::{Retention, Timeline};
