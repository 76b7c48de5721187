//! The Lynx rules, through the public API.

mod consequences;
mod corpus;
mod ending;
mod laws;
mod pedantic;
mod presentation;
mod setup;
mod stored;
mod support;
mod undefined;
mod untraced;
