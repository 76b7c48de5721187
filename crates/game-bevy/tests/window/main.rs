//! Starts the real client under Xvfb, plays it by real keys and clicks, and looks at its window.
#![cfg(target_os = "linux")]

mod cartoons;
mod chickens;
mod client;
mod computer;
mod editor;
mod laboratory;
mod library;
mod party;
mod screenshot;
mod steering;
mod trouble;
mod winning;
