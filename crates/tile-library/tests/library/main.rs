//! The library, on folders made for the purpose.

mod finding;
mod progress;
mod reading;
mod reloading;
mod support;
