#![doc = include_str!("../README.md")]

mod bars;
mod board;
mod camera;
mod deed;
mod instruments;
mod plots;
mod tour;
mod workshop;

pub use workshop::{Request, Workshop};
