//! The tests of `chickens-share`, in one binary.

mod codes;
mod locks;
mod surreal;
mod texts;

use chickens_sim::{Draft, Group};

const LEVEL: &str = include_str!("../fixtures/level-v1.txt");

/// A level with a proof.
fn level() -> Group {
    LEVEL.parse().unwrap()
}

/// A region whose pipes lead off its edges.
fn clip() -> Draft {
    include_str!("../fixtures/clip-v1.txt").parse().unwrap()
}
