//! Chickens over a network: a lobby, lockstep play, and rejoining.
//!
//! A [`Party`] is the same for the host and for a guest. Update it once a frame, and draw what it
//! says.
//!
//! ```
//! use std::{thread, time::{Duration, Instant}};
//!
//! use chickens_sim::{Draft, Level};
//! use core_sim::Simulation;
//! use netplay::{Ending, Name, Options, Party, Phase};
//!
//! let draft: Draft = "chickens 1
//!     level Photo finish
//!     players 2
//!     goal race
//!     :c-E d-E
//!     c = supply chicken stock 1
//!     d = supply duck stock 1".parse()?;
//! let mut host = Party::host("127.0.0.1:0", Level::new(draft)?, Options::new(Name::new("Ada")))?;
//! let mut guest = Party::join(host.address(), Name::new("Bo"), "");
//!
//! let began = Instant::now();
//! while ![&host, &guest].iter().all(|it| *it.phase() == Phase::Over(Ending::Finished)) {
//!     for party in [&mut host, &mut guest] {
//!         party.update(began.elapsed(), &mut ());
//!         if *party.phase() == Phase::Lobby {
//!             party.set_ready(true);
//!         }
//!     }
//!     thread::sleep(Duration::from_millis(5));
//! #   assert!(began.elapsed().as_secs() < 120);
//! }
//! assert_eq!(host.game().unwrap().digest(), guest.game().unwrap().digest());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A party is a [`Peer`] on TCP. The peer is the whole protocol and does no I/O: it is told the time
//! and given bytes, so a match can run in memory or on another transport. `docs/network.md` describes
//! the protocol and its limits.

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
