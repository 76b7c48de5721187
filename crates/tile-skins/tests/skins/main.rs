//! Skins as a caller sees them. The bitmaps and sounds are built here.

mod rc;
mod robustness;
mod sheets;
mod sounds;
mod tilesets;
