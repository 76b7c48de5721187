//! What every sound is made of: signals, the curves that shape them, and a bird's throat.

mod curve;
mod signal;
mod throat;

pub(crate) use curve::{fall, gate, path, wander, wobble};
pub(crate) use signal::Signal;
pub(crate) use throat::Throat;

/// The samples in a second of every buffer, and of a [`Recorder`](crate::Recorder)'s output.
pub const SAMPLE_RATE: u32 = 44_100;

/// The length of a sample, in seconds.
#[expect(clippy::cast_precision_loss, reason = "the rate is far below 2^24")]
pub(crate) const SAMPLE_PERIOD: f32 = 1.0 / SAMPLE_RATE as f32;

/// The nearest whole number of samples.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the cast saturates")]
pub(crate) fn samples(seconds: f32) -> usize {
    (seconds / SAMPLE_PERIOD).round() as usize
}

/// A count, for arithmetic.
#[expect(clippy::cast_precision_loss, reason = "six minutes of samples are still exact")]
#[inline]
pub(crate) const fn float(count: usize) -> f32 {
    count as f32
}

/// A number from 0 to 1 that depends on `seed` alone.
#[expect(clippy::cast_possible_truncation, reason = "only precision is lost")]
pub(crate) fn chance(seed: usize) -> f32 {
    fundsp::math::rnd1(seed as u64) as f32
}

/// The ratio of frequencies that are `semitones` apart.
pub(crate) fn interval(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// The frequency of a MIDI key number.
pub(crate) fn hertz(key: f32) -> f32 {
    440.0 * interval(key - 69.0)
}
