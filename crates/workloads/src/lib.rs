//! The games on which the engines' speed is measured, by the benchmarks and by `ccsim bench`.
//!
//! ```
//! use workloads::{Recordings, Sandbox};
//!
//! let solutions = Recordings::<ms_rules::Game>::built_in_tiles();
//! assert!(solutions.play() > 1000);
//!
//! assert_eq!(Sandbox::circulation(1000).filled().population(), 1000);
//! ```

mod recordings;
mod sandbox;

pub use recordings::Recordings;
pub use sandbox::Sandbox;
