//! Showpieces, each with a display made of pipes. They are laid out as any netlist is, and compute
//! by the ordinary rules alone.

mod computer;
mod decimal;
mod instruction;
mod words;

use self::words::{add, label, lamps, switches};
pub use self::{
    computer::computer,
    instruction::{FIBONACCI, Instruction, Operation, Program},
};
use crate::{
    Synthesis,
    circuit::{Circuit, FlipFlop},
    cover::{Literal, Signal},
    layout::{self, Inlets, Panel, Part},
};

/// The four-bit adder of the game's design. Its inputs are `a` and `b`, and its output is `sum`.
pub fn adder() -> Synthesis {
    let mut circuit = Circuit::new();
    let (a, b) = (switches(&mut circuit, "a", 4, 5), switches(&mut circuit, "b", 4, 9));
    let (mut sum, carry) = add(&mut circuit, &a, &b, Literal::constant(false));
    sum.push(carry);
    lamps(&mut circuit, "sum", &sum);
    let panel = strip(&mut circuit);
    let digits = decimal::digits(&mut circuit, &sum, 2);
    let converting = strip(&mut circuit);
    let (mut decoding, display) = decimal::display(&mut circuit, &digits);
    decoding.insert(0, converting);

    let caption = "The adder. The switches on the left are a and b, and the lamps are their sum.";
    let adding = Part::framed(caption, vec![panel]);
    finish(
        "Four-bit adder",
        "A stream of eggs is a 1. Switch the inputs, and watch the carry ripple from left to right.",
        vec![
            vec![adding, Part::framed("These turn the sum into digits and segments.", decoding)],
            vec![Part::framed("The sum, in pipes full of eggs.", vec![display])],
        ],
    )
}

/// A counter of one decimal digit. Its inputs are `run` and `down`, and its output is `count`.
pub fn counter() -> Synthesis {
    let mut circuit = Circuit::new();
    let down = circuit.switch(label("down"), false);
    let flip_flops = [(); 4].map(|()| circuit.flip_flop(false));
    let count = flip_flops.map(FlipFlop::value);
    for flip_flop in flip_flops {
        circuit.add(flip_flop.showing(Signal::SHOW));
    }
    for (place, flip_flop) in flip_flops.into_iter().enumerate() {
        let next = circuit.table(&[&[down], &count[..]].concat(), |inputs| {
            let (count, step) = (inputs >> 1, if inputs & 1 == 1 { 9 } else { 1 });
            (count < 10).then_some(((count + step) % 10) >> place & 1 == 1)
        });
        circuit.add(flip_flop.taking(Signal::TAKE, next));
    }
    lamps(&mut circuit, "count", &count);
    let counting = strip(&mut circuit);
    let (decoding, display) = decimal::display(&mut circuit, &[count.to_vec()]);

    let caption = "The clock's one egg opens the latches that hold the count, and its next value.";
    finish(
        "Counter",
        "Each cycle of the clock is a single egg, so speed the game up. Switch `down` to count \
         backwards, and `run` to stop.",
        vec![
            vec![
                Part::framed(caption, vec![counting]).with_clock(),
                Part::framed("A gate for each segment.", decoding),
            ],
            vec![Part::framed("The count, in pipes full of eggs.", vec![display])],
        ],
    )
}

/// Lays out the items since the last call.
fn strip(circuit: &mut Circuit) -> Panel {
    layout::strip(&circuit.take(), Inlets::AtEdge)
}

fn finish(title: &str, hint: &str, columns: Vec<Vec<Part>>) -> Synthesis {
    let mut machine = layout::assemble(columns, Some(label("run"))).expect("a machine fits");
    machine.draft.title = title.parse().expect("a title is short");
    machine.draft.hint = hint.parse().expect("a hint is short");
    machine
}
