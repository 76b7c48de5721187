//! Making a level's text as short as it can be.

use miniz_oxide::{
    deflate::core::{
        CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
    },
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use crate::PasteError;

/// Deflate's preset dictionary: what most levels say, so that a code need only point at it. It is
/// part of version 1 of the format, and must never change.
const PRIMER: &[u8] = include_bytes!("primer.txt");

pub(crate) const MAX_TEXT: usize = 8 << 20;

/// A level's text without the dots of its empty squares, as raw deflate that follows the primer.
pub(crate) fn pack(text: &str) -> Option<Vec<u8>> {
    const BEST: i32 = 10;
    let mut lean = String::new();
    for line in text.lines() {
        if line.starts_with(':') {
            lean += line.replace('.', " ").trim_end();
        } else {
            lean += line;
        }
        lean.push('\n');
    }
    if lean.len() > MAX_TEXT {
        return None;
    }
    let mut deflater = CompressorOxide::new(create_comp_flags_from_zip_params(BEST, 0, 0));
    compress_to_output(&mut deflater, PRIMER, TDEFLFlush::Sync, |_| true);
    let mut packed = Vec::new();
    compress_to_output(&mut deflater, lean.as_bytes(), TDEFLFlush::Finish, |bytes| {
        packed.extend(bytes);
        true
    });
    Some(packed)
}

pub(crate) fn unpack(packed: &[u8]) -> Result<String, PasteError> {
    // The primer goes in front as a stored block: a flag, its length, and the length's complement.
    let length = u16::try_from(PRIMER.len()).expect("the primer fits in one block");
    let stream = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), PRIMER, packed];
    let mut bytes = decompress_to_vec_with_limit(&stream.concat(), PRIMER.len() + MAX_TEXT)
        .map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => PasteError::CodeTooLarge,
            _ => PasteError::Invalid("it cannot be unpacked".into()),
        })?;
    String::from_utf8(bytes.split_off(PRIMER.len()))
        .map_err(|_| PasteError::Invalid("it does not hold text".into()))
}
