//! What travels, and how it is framed.

mod link;
mod message;
mod parcel;
mod version;

use bincode::config;
use serde::{Serialize, de::DeserializeOwned};

pub(crate) use self::{
    link::Fault,
    message::{Difference, Request, ToGuest, ToHost},
    parcel::{Packed, Parcel, Pieces, Start},
};
pub use self::{
    link::{Link, LinkId},
    version::Version,
};

fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, config::standard())
        .expect("bincode encodes any value whose sequences know their length")
}

/// The value that is exactly these bytes. No forged length reserves more than `MEMORY` bytes.
fn decode<T: DeserializeOwned, const MEMORY: usize>(bytes: &[u8]) -> Option<T> {
    let config = config::standard().with_limit::<MEMORY>();
    let (value, used) = bincode::serde::decode_from_slice(bytes, config).ok()?;
    (used == bytes.len()).then_some(value)
}
