//! A player's tile sets as a library rather than a list of files: where they are found, how far the
//! player has got in each, which levels are open, and what there is to read about them.
//!
//! All text that it gives is [fit to show](game_files::printable).
//!
//! ```
//! use tile_library::{Library, Pack};
//!
//! let text = "chicken-and-chips tiles 1\nlevel: 1\ntitle: Café Noir\nmap:\n@E\nend";
//! let set = game_files::parse_set("menu.txt", text.as_bytes())?;
//! let library = Library::new(Pack::built_in(set)).unwrap();
//! let found = library.search("cafe")[0];
//! assert_eq!(library.packs()[found.pack].card(found.level).title, "Café Noir");
//! # Ok::<(), game_files::Error>(())
//! ```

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
