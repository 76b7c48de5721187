//! What can be said of the look without eyes.

mod cameras;
mod cost;
mod effects;
mod glass;
mod greyscale;
mod painting;
mod pointing;
mod support;
mod tiles;
