//! The pictures of Chickens.
