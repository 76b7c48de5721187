#![doc = include_str!("../README.md")]

mod export;
mod finding;
mod library;
mod pack;
mod passwords;
mod records;
mod reload;
mod search;
mod story;
mod tile_world;

pub use export::Exported;
pub use finding::{Found, open, survey};
pub use library::Library;
pub use pack::{Card, Pack};
pub use records::{Best, Tally};
pub use reload::{Broken, Reload};
pub use search::Hit;
pub use story::Chapter;
pub use tile_world::TileWorld;
