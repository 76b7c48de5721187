//! The one bincode configuration behind every digest and stored file.

use alloc::vec::Vec;

use bincode::{config, error::DecodeError};
use serde::{Serialize, de::DeserializeOwned};

/// Stops a forged length from reserving memory without bound. bincode counts each integer at its
/// full width, so this is well above any format's own limit on encoded bytes.
const DECODED_LIMIT: usize = 1 << 30;

/// Appends `value` to `bytes`.
pub(crate) fn encode<T: Serialize + ?Sized>(value: &T, bytes: &mut Vec<u8>) {
    bincode::serde::encode_into_writer(value, Appender(bytes), config::standard())
        .expect("bincode encodes any value whose sequences know their length");
}

/// The value at the start of `bytes`, and how many bytes it took.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, usize), DecodeError> {
    bincode::serde::decode_from_slice(bytes, config::standard().with_limit::<DECODED_LIMIT>())
}

struct Appender<'a>(&'a mut Vec<u8>);

impl bincode::enc::write::Writer for Appender<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> Result<(), bincode::error::EncodeError> {
        self.0.extend_from_slice(bytes);
        Ok(())
    }
}
