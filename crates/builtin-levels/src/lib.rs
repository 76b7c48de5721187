//! The levels that come with Chicken & Chips, and their solutions.
