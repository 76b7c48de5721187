//! Several bits at a time, always the least significant first.

use chickens_sim::Label;

use crate::{circuit::Circuit, cover::Literal};

pub(super) fn label(text: &str) -> Label {
    text.parse().expect("a label is short")
}

pub(super) fn bit_label(name: &str, place: usize) -> Label {
    label(&format!("{name}[{place}]"))
}

pub(super) fn switches(circuit: &mut Circuit, name: &str, bits: usize, value: u8) -> Vec<Literal> {
    (0..bits).map(|place| circuit.switch(bit_label(name, place), value >> place & 1 == 1)).collect()
}

/// They read as a binary number, from left to right.
pub(super) fn lamps(circuit: &mut Circuit, name: &str, word: &[Literal]) {
    for (place, &bit) in word.iter().enumerate().rev() {
        circuit.lamp(bit_label(name, place), bit);
    }
}

/// The sum, and the carry out of it.
pub(super) fn add(
    circuit: &mut Circuit,
    one: &[Literal],
    other: &[Literal],
    mut carry: Literal,
) -> (Vec<Literal>, Literal) {
    let mut sum = Vec::new();
    for (&one, &other) in one.iter().zip(other) {
        let bits = [one, other, carry];
        sum.push(circuit.table(&bits, |bits| Some(bits.count_ones() % 2 == 1)));
        carry = circuit.table(&bits, |bits| Some(bits.count_ones() >= 2));
    }
    (sum, carry)
}
