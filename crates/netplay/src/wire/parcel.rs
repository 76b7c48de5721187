//! What is too large for one message: it is deflated, and travels in pieces.

use std::{fmt, mem};

use chickens_sim::{Game, Level};
use core_sim::{Replay, Tick};
use miniz_oxide::{
    deflate::{CompressionLevel, compress_to_vec},
    inflate::decompress_to_vec_with_limit,
};
use serde::{Deserialize, Serialize};

use super::{Fault, ToGuest, decode, encode};
use crate::limits;

/// Leaves room for the rest of the message.
const PIECE: usize = limits::HOST_MESSAGE - 16;
/// bincode counts each integer at its full width.
const MEMORY: usize = 4 * limits::UNPACKED;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Parcel {
    /// The lobby's level. A roster for it follows.
    Level(Level),
    /// A match, and its state unless it is only now beginning.
    Match(Start, Option<Box<Game>>),
}

/// All that it takes to play a match on from some state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Start {
    /// The seed, and every tick that has been sealed.
    pub(crate) sealed: Replay<Game>,
    pub(crate) delay: u8,
    pub(crate) next_check: Tick,
    pub(crate) until: Tick,
    pub(crate) is_fast: bool,
}

/// A parcel that is ready to go.
pub(crate) struct Packed(Vec<u8>);

impl Parcel {
    /// `None` if a guest would refuse it for its size.
    pub(crate) fn pack(&self) -> Option<Packed> {
        let bytes = Some(encode(self)).filter(|bytes| bytes.len() <= limits::UNPACKED)?;
        let packed = compress_to_vec(&bytes, CompressionLevel::BestSpeed as u8);
        (packed.len() <= limits::PACKED).then_some(Packed(packed))
    }
}

impl Packed {
    pub(crate) const fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = ToGuest> {
        let countdown = (0..self.0.len().div_ceil(PIECE)).rev();
        (self.0.chunks(PIECE).zip(countdown))
            .map(|(bytes, left)| ToGuest::Piece { bytes: bytes.into(), is_last: left == 0 })
    }
}

impl fmt::Debug for Packed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Packed({} bytes)", self.len())
    }
}

/// The parcel that is on its way in.
#[derive(Debug, Default)]
pub(crate) struct Pieces(Vec<u8>);

impl Pieces {
    pub(crate) fn add(&mut self, bytes: &[u8], is_last: bool) -> Result<Option<Parcel>, Fault> {
        if self.0.len() + bytes.len() > limits::PACKED {
            return Err(Fault::Garbled);
        }
        self.0.extend_from_slice(bytes);
        if !is_last {
            return Ok(None);
        }
        let bytes = decompress_to_vec_with_limit(&mem::take(&mut self.0), limits::UNPACKED).ok();
        bytes.and_then(|bytes| decode::<_, MEMORY>(&bytes)).map(Some).ok_or(Fault::Garbled)
    }
}
