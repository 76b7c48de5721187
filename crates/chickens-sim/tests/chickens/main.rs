//! The tests of `chickens-sim`, in one binary.

mod agreement;
mod circuits;
mod cost;
mod fixtures;
mod generate;
mod grid;
mod group_file;
mod laws;
mod proofs;
mod rules;
mod searching;
mod support;
mod text;
