//! Playing the tile game without a window.

mod attempt;
mod duet;
mod forgiveness;
mod hands;
mod input;
mod scene;
mod viewing;
