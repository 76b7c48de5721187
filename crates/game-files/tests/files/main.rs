//! Files as people keep them, and as they should not.

mod bad_input;
mod ccx;
mod chickens;
mod convert;
mod corpus;
mod dac;
mod limits;
mod robustness;
mod samples;
mod solutions;
mod text_forms;
mod tworld;
mod unsolvable;
mod zip;
