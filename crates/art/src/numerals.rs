//! Numbers to write on the board, in a hand of our own, so that no font is needed.

use std::fmt::Write;

use crate::Drawing;

/// Strokes in a box of 30 by 50.
const DIGITS: [&str; 10] = [
    "M15 0C-5 0-5 50 15 50S35 0 15 0Z",
    "M5 11L18 0V50",
    "M1 12C3-5 32-4 28 16C26 28 8 36 1 50H30",
    "M2 6C14-7 42 6 13 23C42 24 28 62 1 45",
    "M22 50V0L0 35H31",
    "M27 0H6L3 22C38 10 38 64 1 46",
    "M25 1C-8-2-5 50 15 50C36 50 34 8 2 28",
    "M0 0H30Q14 24 11 50",
    "M15 23C-3 18 1 0 15 0S33 18 15 23C-7 29 0 50 15 50S37 29 15 23Z",
    "M5 49C38 52 35 0 15 0C-6 0-4 42 28 22",
];
const PITCH: usize = 43;

/// The strokes of the last digit of `number`, in a box of 30 by 50.
pub(crate) fn digit(number: u8) -> &'static str {
    DIGITS[usize::from(number % 10)]
}

/// `number` in white with a dark edge, as large as fits a square.
pub fn number(number: u32) -> Drawing {
    let digits = number.to_string();
    let mut strokes = String::new();
    for (place, digit) in digits.bytes().enumerate() {
        let (x, path) = (place * PITCH, DIGITS[usize::from(digit - b'0')]);
        let _ = write!(strokes, r#"<path transform="translate({x})" d="{path}"/>"#);
    }
    let width = digits.len() * PITCH + 9;
    Drawing::new(
        100,
        100,
        &format!(
            r##"<svg viewBox="-11 -11 {width} 72" width="100" height="100" fill="none"
                stroke-linecap="round" stroke-linejoin="round">
                <g stroke="#15121f" stroke-width="20">{strokes}</g>
                <g stroke="#fff" stroke-width="10">{strokes}</g></svg>"##
        ),
    )
}
