//! Starts the real client under Xvfb, plays it by real keys and clicks, and looks at its window.
#![cfg(target_os = "linux")]

mod cartoons;
mod chickens;
mod client;
mod editor;
mod library;
mod screenshot;
mod steering;
mod trouble;
mod winning;
