#![doc = include_str!("../README.md")]

pub mod chickens;
pub mod tiles;
