//! WAV files. Old ones often misstate their lengths, which strict decoders refuse.

use std::fmt;

use crate::{Cause, Place, error::Fault, limits};

const PCM: u16 = 1;
const FLOAT: u16 = 3;
/// The encoding is then the start of a GUID, later in the chunk.
const EXTENSIBLE: u16 = 0xFFFE;

pub(crate) struct Wave {
    pub(crate) rate: u32,
    pub(crate) frames: Vec<[i16; 2]>,
}

/// What the `fmt ` chunk says.
struct Format {
    channels: usize,
    rate: u32,
    sample_bytes: usize,
    decode: fn(&[u8]) -> i16,
}

impl Wave {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        if !bytes.starts_with(b"RIFF") || bytes.get(8..12) != Some(b"WAVE") {
            return Err(Cause::BadWave("it does not begin with RIFF and WAVE").at(Place::Byte(0)));
        }
        let lacking = |what| Cause::BadWave(what).at(Place::Byte(bytes.len()));
        let (at, format) = chunk(bytes, *b"fmt ").ok_or_else(|| lacking("it has no fmt chunk"))?;
        let Format { channels, rate, sample_bytes, decode } =
            Format::parse(format).map_err(|cause| cause.at(Place::Byte(at)))?;
        let (at, data) = chunk(bytes, *b"data").ok_or_else(|| lacking("it has no data chunk"))?;
        let frames = data.chunks_exact(channels * sample_bytes);
        if frames.len() > limits::SOUND_FRAMES {
            return Err(Cause::SoundTooLong.at(Place::Byte(at)));
        }
        let sample = |frame: &[u8], n: usize| decode(&frame[n.min(channels - 1) * sample_bytes..]);
        let mut frames: Vec<_> = frames.map(|frame| [0, 1].map(|n| sample(frame, n))).collect();
        if frames.is_empty() {
            // An empty file is how people silence a cue.
            frames.push([0; 2]);
        }
        Ok(Self { rate, frames })
    }
}

impl Format {
    fn parse(chunk: &[u8]) -> Result<Self, Cause> {
        let word = |at: usize| {
            let bytes = chunk.get(at..).and_then(<[u8]>::first_chunk);
            bytes.copied().map(u16::from_le_bytes).ok_or(Cause::BadWave("its fmt chunk is short"))
        };
        let encoding = if word(0)? == EXTENSIBLE { word(24)? } else { word(0)? };
        let (channels, bits) = (usize::from(word(2)?), word(14)?);
        let rate = u32::from(word(4)?) | u32::from(word(6)?) << 16;
        let decode: fn(&[u8]) -> i16 = match (encoding, bits) {
            (PCM, 8) => |bytes| (i16::from(bytes[0]) - 128) << 8,
            (PCM, 16) => |bytes| i16::from_le_bytes([bytes[0], bytes[1]]),
            (PCM, 24) => |bytes| i16::from_le_bytes([bytes[1], bytes[2]]),
            (PCM, 32) => |bytes| i16::from_le_bytes([bytes[2], bytes[3]]),
            (FLOAT, 32) => from_float,
            _ => return Err(Cause::WaveEncoding(encoding, bits)),
        };
        if channels == 0 {
            return Err(Cause::BadWave("it has no channels"));
        }
        if !(1..=limits::SOUND_RATE).contains(&rate) {
            return Err(Cause::BadWave("its sample rate is 0, or over the limit"));
        }
        Ok(Self { channels, rate, sample_bytes: usize::from(bits / 8), decode })
    }
}

#[expect(clippy::cast_possible_truncation, reason = "the cast saturates")]
fn from_float(bytes: &[u8]) -> i16 {
    (f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]) * 32_768.0) as i16
}

/// Where the first chunk called `name` starts, and as much of its body as the file has.
fn chunk(bytes: &[u8], name: [u8; 4]) -> Option<(usize, &[u8])> {
    let mut at = 12_usize;
    loop {
        let (found, rest) = bytes.get(at..)?.split_first_chunk::<4>()?;
        let (length, rest) = rest.split_first_chunk()?;
        let length = usize::try_from(u32::from_le_bytes(*length)).ok()?.min(rest.len());
        if *found == name {
            return Some((at, &rest[..length]));
        }
        // An odd chunk should be padded with a zero, and not every writer does so.
        at += 8 + length + usize::from(length % 2 == 1 && rest.get(length) == Some(&0));
    }
}

impl fmt::Debug for Wave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Wave({} frames at {} Hz)", self.frames.len(), self.rate)
    }
}
