//! Circuits are laid out, played by the ordinary engine, and compared with what they should do.

mod computer;
mod machines;
mod random;
mod reading;
mod rig;
mod verilog;
