#![doc = include_str!("../README.md")]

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
