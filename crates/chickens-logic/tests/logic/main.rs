//! The instruments and the sandbox, on small circuits.

mod instruments;
mod parts;
mod recording;
mod sandbox;
mod settling;
mod support;
