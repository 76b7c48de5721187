//! What any deterministic game needs, written once against the [`Simulation`] trait:
//! [`Replay`]s, a rewind [`Timeline`], [`Digest`]s, versioned snapshots and seeded chance.
//!
//! A whole game, with rewind and snapshots for free:
//!
//! ```
//! use core::convert::Infallible;
//! use core_sim::{Format, Simulation, Sink, Status, Tick, Timeline};
//!
//! #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
//! struct Race { tick: Tick, to_go: u32 }
//!
//! impl Simulation for Race {
//!     type Level = u32;
//!     type Start = ();
//!     type Input = u32;
//!     type Event = ();
//!     type Outcome = ();
//!     type Error = Infallible;
//!
//!     const SNAPSHOT: Format = Format::new("race snapshot", *b"RACS", 1);
//!     const REPLAY: Format = Format::new("race replay", *b"RACR", 1);
//!
//!     fn new(length: &u32, _: &()) -> Result<Self, Infallible> {
//!         Ok(Race { tick: Tick::ZERO, to_go: *length })
//!     }
//!     fn step(&mut self, stride: &u32, _: &mut impl Sink<()>) {
//!         if self.to_go > 0 {
//!             self.to_go = self.to_go.saturating_sub(*stride);
//!             self.tick = self.tick.next();
//!         }
//!     }
//!     fn tick(&self) -> Tick { self.tick }
//!     fn status(&self) -> Status<()> {
//!         if self.to_go == 0 { Status::Over(()) } else { Status::Playing }
//!     }
//!     fn footprint(&self) -> usize { size_of::<Self>() }
//! }
//!
//! let mut timeline = Timeline::<Race>::new(&10, ())?;
//! timeline.step(4, &mut ());
//! let saved = timeline.state().snapshot();
//! timeline.step(6, &mut ());
//! assert!(timeline.state().status().is_over());
//!
//! timeline.seek(Tick::new(1));
//! assert_eq!(timeline.state(), &Race::restore(&saved)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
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
