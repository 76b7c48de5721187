//! Playing the tile game without a window.

mod attempt;
mod forgiveness;
mod hands;
mod input;
mod scene;
mod viewing;
