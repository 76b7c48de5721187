#![doc = include_str!("../README.md")]

mod allowance;
mod ending;
mod guest;
mod host;
mod limits;
mod lobby;
mod mismatch;
mod name;
mod notice;
mod options;
mod party;
mod peer;
mod play;
mod secret;
mod stage;
mod tcp;
mod ticket;
mod wire;

pub use ending::{Denied, Departure, Ending, Refusal};
pub use lobby::{Lobby, Obstacle, Occupant, Person, Presence, Seat, Team};
pub use mismatch::Mismatch;
pub use name::Name;
pub use notice::{Notice, Record};
pub use options::Options;
pub use party::{HostError, Party};
pub use peer::Peer;
pub use play::Check;
pub use stage::Phase;
pub use tcp::DEFAULT_PORT;
pub use ticket::Ticket;
pub use wire::{Link, LinkId, Version};
