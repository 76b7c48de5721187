//! The text encoding of DAT and TWS files (F1.5).

use alloc::{string::String, vec::Vec};

use encoding_rs::WINDOWS_1252;

/// The bytes before the first zero, or all of them.
pub(crate) fn until_zero(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == 0).next().unwrap_or_default()
}

/// The text before the first zero byte. Every byte decodes, and encodes back to itself.
pub(crate) fn decode(bytes: &[u8]) -> String {
    WINDOWS_1252.decode_without_bom_handling(until_zero(bytes)).0.into_owned()
}

/// The bytes of `text`, unless it has a character that the encoding lacks.
pub(crate) fn encode(text: &str) -> Option<Vec<u8>> {
    let (bytes, _, unmappable) = WINDOWS_1252.encode(text);
    (!unmappable).then(|| bytes.into_owned())
}
