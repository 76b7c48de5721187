//! The levels that come with Chicken & Chips, and their solutions.

pub mod chickens;
pub mod tiles;
