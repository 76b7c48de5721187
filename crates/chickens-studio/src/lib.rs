#![doc = include_str!("../README.md")]

mod act;
mod autosave;
mod bars;
mod board;
mod command;
mod dialogs;
mod easel;
mod files;
mod inspector;
mod overlay;
mod sharing;
mod studio;
mod toolbox;
mod widgets;

pub use studio::{Request, Studio};
use studio_kit::theme;
