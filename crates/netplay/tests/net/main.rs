//! Whole matches, in memory and on loopback.

mod agreement;
mod decoding;
mod dropping;
mod joining;
mod lobby;
mod lockstep;
mod mismatch;
mod misuse;
mod sockets;
mod support;
