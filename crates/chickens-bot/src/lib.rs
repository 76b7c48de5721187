#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod bot;
mod polish;
pub mod trials;

pub use bot::{Bot, play};
pub use polish::polish;
