//! The levels of Chickens.
