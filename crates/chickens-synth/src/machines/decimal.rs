//! From binary to digits, and from digits to segments.

use super::strip;
use crate::{
    circuit::Circuit,
    cover::Literal,
    layout::{self, Panel, Segments},
};

/// The segments of each digit: clockwise from the top, which is the lowest bit, and last the middle.
const GLYPHS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

/// The lowest `count` decimal digits of `binary`, the units first.
///
/// Its bits are shifted in from the highest. Each shift doubles the digits, and adding 3 beforehand
/// to one that is 5 or more makes it carry into the next.
pub(super) fn digits(circuit: &mut Circuit, binary: &[Literal], count: usize) -> Vec<Vec<Literal>> {
    let mut bits = vec![Literal::constant(false); 4 * count];
    for &next in binary.iter().rev() {
        let mut doubled = vec![next];
        for digit in bits.chunks(4) {
            doubled.extend((0..4).map(|place| {
                circuit.table(digit, |digit| {
                    let adjusted = if digit < 5 { digit } else { digit + 3 };
                    (digit < 10).then_some(adjusted >> place & 1 == 1)
                })
            }));
        }
        doubled.pop();
        bits = doubled;
    }
    bits.chunks(4).map(<[_]>::to_vec).collect()
}

/// A strip that decodes each of the `digits`, which has the units first, and the display that they
/// light. Leading zeros stay dark.
pub(super) fn display(circuit: &mut Circuit, digits: &[Vec<Literal>]) -> (Vec<Panel>, Panel) {
    let (mut strips, mut floods) = (Vec::new(), Vec::<Segments>::new());
    let mut is_leading = Literal::constant(true);
    for (power, digit) in digits.iter().enumerate().rev() {
        let may_be_dark = if power == 0 { Literal::constant(false) } else { is_leading };
        let inputs = [&digit[..], &[may_be_dark]].concat();
        floods.push([0, 1, 2, 3, 4, 5, 6].map(|segment| {
            let is_lit = circuit.table(&inputs, |inputs| {
                let glyph = GLYPHS.get(usize::from(inputs & 0xf))?;
                Some(inputs != 0x10 && glyph >> segment & 1 == 1)
            });
            circuit.flood(is_lit)
        }));
        if power > 1 {
            is_leading = circuit.table(&inputs, |inputs| Some(inputs == 0x10));
        }
        strips.push(strip(circuit));
    }
    (strips, layout::display(&floods))
}
