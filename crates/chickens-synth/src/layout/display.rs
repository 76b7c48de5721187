//! Digits whose segments are pipes.

use chickens_sim::Direction::{self, East, North, South, West};

use super::{
    canvas::{Paint, at},
    panel::{Panel, Run},
};
use crate::cover::Signal;

/// The floods of one digit: clockwise from the top, and last the middle.
pub(crate) type Segments = [Signal; 7];

/// The blocks along a segment. It is a hairpin, and so two wide.
const LENGTH: i32 = 7;
/// From one side of a digit to the other.
const SPAN: i32 = LENGTH + 2;
/// From one digit to the next.
const PITCH: i32 = SPAN + 6;

/// Each segment's inlet, the way that it sets out, and the side on which it comes back. Its ends lie
/// in the corners between segments.
const HAIRPINS: [(i32, i32, Direction, Direction); 7] = [
    (1, 0, East, South),
    (SPAN, 1, South, East),
    (SPAN, 2 * SPAN, North, East),
    (1, 2 * SPAN, East, South),
    (0, SPAN + 1, South, East),
    (0, SPAN, North, East),
    (SPAN, SPAN, West, South),
];

/// The `digits`, from left to right.
pub(crate) fn display(digits: &[Segments]) -> Panel {
    let mut panel = Panel::default();
    let length = LENGTH.unsigned_abs();
    for (place, segments) in (0..).zip(digits) {
        for (&signal, (x, y, out, side)) in segments.iter().zip(HAIRPINS) {
            let inlet = at(place * PITCH + x, y);
            let legs = [(out, length), (side, 1), (out.opposite(), length)];
            let outlet = panel.canvas.lay(inlet, &legs, Paint::Display);
            panel.runs.push(Run {
                signal,
                inlet: Some((inlet, out)),
                outlet: (outlet, out),
                blocks: 2 * length + 1,
                taps: Vec::new(),
            });
        }
    }
    panel
}
