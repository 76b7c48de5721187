//! core-sim, tested on a toy game.

mod chance;
mod envelope;
mod replay;
mod timeline;
mod walk;
