//! The construction set's screen, worked by clicks and keys without a window.

mod files;
mod panels;
mod sharing;
mod support;
