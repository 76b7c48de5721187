//! The store, as a front end uses it.

mod chickens;
mod damage;
mod editor;
mod export;
mod fixtures;
mod groups;
mod import;
mod keys;
mod matches;
mod notebooks;
mod notes;
#[cfg(unix)]
mod processes;
mod settings;
mod support;
mod tiles;
