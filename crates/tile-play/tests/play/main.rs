//! The tile game from the player's side.

mod attempt;
mod keyboard;
mod scene;
