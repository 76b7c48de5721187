//! Instruments for circuits that run on eggs. They only switch and watch: whatever a circuit
//! computes, it computes by the ordinary rules.
//!
//! ```
//! use chickens_logic::{Instruments, settle};
//! use chickens_sim::{Game, Level};
//! use core_sim::{Seed, Simulation};
//!
//! let level = Level::new(
//!     r"chickens 1
//!     level An inverter
//!     goal sandbox
//!     :. . D . .
//!     :    |
//!     :x-n-a-x .
//!     :   / \
//!     :D-i . x .
//!     : /
//!     :x . . . .
//!     a = relay to w stem n
//!     i = switch to sw label in
//!     n = pipe probe out".parse()?,
//! )?;
//! let instruments = Instruments::of(&level);
//! let (input, output) = (instruments.input("in").unwrap(), instruments.probe("out").unwrap());
//! let mut game = Game::start(&level, Seed::new(1));
//!
//! for value in [0, 1] {
//!     game.step(&input.set(&game, value).collect(), &mut ());
//!     settle(&mut game, &instruments)?;
//!     assert_eq!(output.read(&game), 1 - value);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - [`Instruments`] finds a level's inputs, which are [`Switch`]es, and its [`Probe`]s, and groups
//!   each kind into [`Number`]s.
//! - [`settle`] runs a circuit until it has its answer, and [`watch_until`] runs it to a tick.
//! - A [`Recorder`] keeps a history of bounded size, to plot at any zoom.
//! - A [`Sandbox`] is all of these under a player's hand, with a pause and a ladder of [`Pace`]s.
//! - The [`Part`]s are gates and memories to build with, and the [`workbench()`] has each wired up.
//!
//! `docs/circuits.md` has the physics.
#![no_std]

extern crate alloc;

mod bit;
mod captions;
mod changes;
mod instruments;
mod number;
mod pace;
mod parts;
mod paths;
mod recorder;
mod running;
mod sandbox;
mod trace;
mod workbench;

pub use bit::{Bit, Probe, Switch};
pub use captions::{Caption, Detail};
pub use instruments::Instruments;
pub use number::Number;
pub use pace::Pace;
pub use parts::Part;
pub use recorder::{Recorder, Stretch};
pub use running::{Restless, settle, watch_until};
pub use sandbox::Sandbox;
pub use workbench::workbench;
