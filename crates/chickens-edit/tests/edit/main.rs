//! The construction set, driven as a pointer and a keyboard would drive it.

mod clips;
mod inspiration;
mod laws;
mod laying;
mod levels;
mod parts;
mod placing;
mod support;
