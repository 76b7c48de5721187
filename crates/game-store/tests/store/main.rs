//! The store, as a front end uses it.

mod chickens;
mod damage;
mod export;
mod fixtures;
mod import;
mod keys;
#[cfg(unix)]
mod processes;
mod support;
mod tiles;
