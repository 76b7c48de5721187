//! Between sRGB, in which pictures are stored, and linear light, in which a GPU blends them.

use std::{array, sync::LazyLock};

/// The steps of linear light that [`encode`] tells apart: enough to reach every dark byte.
const STEPS: u16 = 8191;

/// The light of an sRGB channel that runs from 0 to 1.
pub fn to_linear(channel: f32) -> f32 {
    if channel <= 0.040_45 { channel / 12.92 } else { ((channel + 0.055) / 1.055).powf(2.4) }
}

/// The light of a stored channel, from 0 to 1.
pub fn decode(channel: u8) -> f32 {
    static TABLE: LazyLock<[f32; 256]> = LazyLock::new(|| {
        array::from_fn(|n| to_linear(f32::from(u8::try_from(n).unwrap_or(u8::MAX)) / 255.0))
    });
    TABLE[usize::from(channel)]
}

/// The stored channel for so much light.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "clamped")]
pub fn encode(light: f32) -> u8 {
    static TABLE: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let channel = |light: f32| {
            if light <= 0.003_130_8 { 12.92 * light } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 }
        };
        (0..=STEPS).map(|n| to_byte(channel(f32::from(n) / f32::from(STEPS)))).collect()
    });
    TABLE[(light.clamp(0.0, 1.0) * f32::from(STEPS) + 0.5) as usize]
}

/// How bright a colour looks, as light from 0 to 1.
pub fn luminance(rgb: [u8; 3]) -> f32 {
    0.2126 * decode(rgb[0]) + 0.7152 * decode(rgb[1]) + 0.0722 * decode(rgb[2])
}

/// A share from 0 to 1 as a byte.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates")]
pub(crate) fn to_byte(share: f32) -> u8 {
    (255.0 * share + 0.5) as u8
}
