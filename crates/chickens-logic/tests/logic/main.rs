//! The instruments and the sandbox, on small circuits.

mod instruments;
mod recording;
mod sandbox;
mod settling;
mod support;
