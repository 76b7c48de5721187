#![doc = include_str!("../README.md")]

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
pub use printable::{counted, printable};
pub use route::RouteFile;
pub use saved::Saved;
pub use set::{Entry, Set};
pub use solutions::{Solutions, Stored};
pub use source::read;
pub use write::write;
