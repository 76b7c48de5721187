#![doc = include_str!("../README.md")]

mod recordings;
mod sandbox;

pub use recordings::Recordings;
pub use sandbox::Sandbox;
