//! Keeps what players achieve.
