#![doc = include_str!("../README.md")]

pub mod easel;
pub mod rehearsal;
pub mod theme;
pub mod widgets;
