//! What can be said of the look without eyes.

mod cameras;
mod cost;
mod effects;
mod glass;
mod greyscale;
mod help;
mod owners;
mod painting;
mod pointing;
mod schematic;
#[path = "../../../tile-skins/tests/skins/sheets.rs"]
mod sheets;
mod skins;
mod support;
mod tiles;
