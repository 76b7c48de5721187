//! The lossy conversions that drawing needs.

/// The whole number at or below, or the nearest that fits.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates")]
pub(crate) const fn floor(number: f32) -> u16 {
    number as u16
}

/// The nearest whole number that fits.
pub(crate) const fn whole(number: f32) -> u16 {
    floor(number + 0.5)
}

/// The nearest whole number that fits a byte.
pub(crate) fn byte(number: f32) -> u8 {
    u8::try_from(whole(number)).unwrap_or(u8::MAX)
}
