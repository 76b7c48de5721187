#![doc = include_str!("../README.md")]

mod clip;
mod document;
mod editor;
mod fitting;
mod inspiration;
mod kind;
mod layers;
mod laying;
mod refusal;
mod region;
mod sheet;
mod survey;

pub use clip::Clip;
pub use document::{Document, Heading};
pub use editor::{Editor, Modifiers, Preview, Scatter, Tool};
pub use fitting::{Surroundings, move_end};
pub use kind::{Family, Kind};
pub use refusal::Refusal;
pub use region::Region;
pub use sheet::Sheet;
pub use survey::Survey;
