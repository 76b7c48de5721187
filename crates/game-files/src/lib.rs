//! Opens the files that players have: level sets, solutions, routes and Chickens groups.
//!
//! Files are recognised by their content, whatever their names, and are taken as people keep
//! them: in any letter case, text encoding and line ending. The manual's page on files has the
//! details, and numbers such as F2.1 cite its rulebook of formats.
//!
//! Each `open` function reads a path. Its `parse` twin takes the bytes instead, and never looks at
//! the disk. What cannot be read at all is an [`Error`]. Damage that costs only a part is a
//! [`Warning`], which the caller should show.
//!
//! ```
//! let level = "chicken-and-chips tiles 1\nlevel: 1\ntitle: First\nmap:\n@.E\nend";
//! let set = game_files::parse_set("first.txt", level.as_bytes())?;
//! assert_eq!(set.entries[0].title, "First");
//!
//! let route = game_files::parse_solutions("route.txt", b"RR")?;
//! let matched = route.match_to(&set)?;
//! assert_eq!(matched.solution(0).unwrap()?.moves.len(), 2);
//!
//! let swapped = game_files::parse_set("route.txt", b"RR").unwrap_err();
//! assert_eq!(swapped.to_string(), "route.txt: this is a move string, not a level set");
//! # Ok::<(), game_files::Error>(())
//! ```

mod archive;
pub mod ccx;
mod chickens;
mod convert;
mod dac;
mod encoding;
mod error;
mod folder;
mod kind;
pub mod limits;
mod matched;
mod open;
mod play;
mod printable;
mod route;
mod saved;
mod set;
mod solutions;
mod source;
pub mod unsolvable;
mod write;
mod xml;

pub use archive::Archive;
pub use chickens::{Chickens, group_file_name, save_group};
pub use convert::{Conversion, Converted, convert};
pub use dac::Settings;
pub use encoding::decode_text;
pub use error::{Cause, Error, Place, Warning};
pub use kind::Kind;
pub use matched::Matched;
pub use open::{
    Contents, open, open_chickens, open_set, open_set_for, open_set_without_ccx, open_solutions,
    parse, parse_chickens, parse_set, parse_solutions,
};
pub use printable::printable;
pub use route::RouteFile;
pub use saved::Saved;
pub use set::{Entry, Set};
pub use solutions::{Solutions, Stored};
pub use source::read;
pub use write::write;
