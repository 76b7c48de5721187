//! An eight-bit computer that does an instruction in each cycle.

mod control;

use self::control::Control;
use super::{
    Program, decimal, finish, strip,
    words::{bit_label, label, lamps},
};
use crate::{
    Synthesis,
    circuit::{Circuit, FlipFlop, Item},
    cover::{Literal, Signal},
    layout::{self, Inlets, Panel, Part},
};

const BYTE: usize = 8;
/// The bits of a row's number, and of an operation's code.
const NIBBLE: usize = 4;
const MEMORY_BYTES: usize = 4;

/// The computer, with its switches set to `program`. `docs/computer.md` describes it.
///
/// Its inputs are `run`, `reset` and the rows `row0` to `row15`. Its probes are `pc`, `a`, `b`,
/// `carry`, `out`, `mem0` to `mem3`, and the `clock`.
pub fn computer(program: &Program) -> Synthesis {
    let circuit = &mut Circuit::new();
    let [pc, a, b] = [NIBBLE, BYTE, BYTE].map(|bits| Register::new(circuit, bits));
    let [carry, resetting] = [(); 2].map(|()| Register::new(circuit, 1));
    let [out_strobe, digits_strobe] = [(); 2].map(|()| circuit.signal());
    let memory_strobes = [(); MEMORY_BYTES].map(|()| circuit.signal());

    let (word, table) = fetch(circuit, program, &pc.value());
    let (operand, code) = word.split_at(BYTE);
    let control = Control::decode(circuit, code, resetting.value()[0]);
    let decoder = strip(circuit);

    let (bytes, memory) = memory(circuit, memory_strobes, &a.value());
    let (read, reading) = read(circuit, &bytes, operand);
    let (addend, choosing) = control.choose(circuit, operand, &read, &b.value());
    let (sum, wrapped, adding) = control.add(circuit, &a.value(), &addend);
    let next_pc = control.next_row(circuit, &pc.value(), operand, &a.value(), carry.value()[0]);
    let stepping = strip(circuit);

    let out: Vec<_> = a.value().iter().map(|&bit| circuit.latch(out_strobe, bit)).collect();
    let output = strip(circuit);
    let (converting, display) = show(circuit, &out, digits_strobe);

    // The strobes are made last, as they depend on the instruction. The display's comes first on the
    // lap, so that it has shut before a new output can stir up the digits.
    let reset = circuit.switch(label("reset"), false);
    let mut strobe = |out, lap, when: &[Literal]| {
        circuit.add(Item::Strobe { out, lap, when: when.to_vec() });
    };
    strobe(digits_strobe, Signal::TAKE, &[]);
    strobe(out_strobe, Signal::TAKE, &[control.shows]);
    for (place, out) in memory_strobes.into_iter().enumerate() {
        let address = [operand[0].is(place & 1 == 1), operand[1].is(place & 2 == 2)];
        strobe(out, Signal::TAKE, &[control.stores, address[0], address[1]]);
    }
    for (register, when) in [
        (&pc, None),
        (&a, Some(control.writes_a)),
        (&b, Some(control.swaps)),
        (&carry, Some(control.reckons)),
        (&resetting, None),
    ] {
        strobe(register.take, Signal::TAKE, when.as_slice());
        strobe(register.show, Signal::SHOW, &[]);
    }
    resetting.hold(circuit, &[reset]);
    let strobes = strip(circuit);

    let [pc_panel, a_panel, b_panel, carry_panel] =
        [(&pc, &next_pc), (&a, &sum), (&b, &a.value()), (&carry, &vec![wrapped])].map(
            |(register, next)| {
                register.hold(circuit, next);
                strip(circuit)
            },
        );
    let front = front_panel(
        circuit,
        [("pc", pc.value()), ("a", a.value()), ("b", b.value()), ("out", out)],
        carry.value()[0],
    );

    let part = Part::framed;
    let columns = vec![
        vec![
            part(captions::CLOCK, vec![strobes]).with_clock(),
            part(captions::COUNTER, vec![stepping, pc_panel]),
            part(captions::PROGRAM, vec![table]),
        ],
        vec![part(captions::DECODER, vec![decoder]), part(captions::MEMORY, memory)],
        vec![part(captions::READING, reading), part(captions::CHOOSING, choosing)],
        vec![
            part(captions::ADDER, adding),
            part(captions::REGISTERS, vec![a_panel, b_panel, carry_panel, output]),
        ],
        vec![
            part(captions::DECIMAL, converting),
            part(captions::LAMPS, front),
            part(captions::DISPLAY, vec![display]),
        ],
    ];
    finish("The computer", captions::HINT, columns)
}

mod captions {
    pub(super) const HINT: &str = "It works out the Fibonacci numbers. An instruction takes \
        minutes at the usual speed, so run it flat out. To give it a program of your own, switch \
        `reset` on, set the rows of its table, and switch `reset` off.";
    pub(super) const CLOCK: &str =
        "The clock. One egg is one instruction: it opens the registers that are to change.";
    pub(super) const COUNTER: &str = "The program counter, which steps, jumps or stays.";
    pub(super) const PROGRAM: &str =
        "The program: 16 rows of switches, 4 for the operation and 8 for the operand. Up is 1.";
    pub(super) const DECODER: &str = "The decoder turns the operation into orders for the rest.";
    pub(super) const MEMORY: &str =
        "Four bytes of memory. A bit is a relay that is held by its own eggs.";
    pub(super) const READING: &str = "These relays read the byte that the operand names.";
    pub(super) const CHOOSING: &str = "These choose what to add: the operand, that byte, or B.";
    pub(super) const ADDER: &str = "The adder. Its carry ripples from left to right.";
    pub(super) const REGISTERS: &str = "The registers: A, B, the carry and the output.";
    pub(super) const DECIMAL: &str = "These turn the output into digits, and those into segments.";
    pub(super) const LAMPS: &str =
        "Lamps for the carry and the program counter, A, B and the output.";
    pub(super) const DISPLAY: &str = "The display. A lit segment is a pipe full of eggs.";
}

/// Flip-flops with strobes of their own, which are quicker than one egg that visits them all.
struct Register {
    take: Signal,
    show: Signal,
    bits: Vec<FlipFlop>,
}

impl Register {
    fn new(circuit: &mut Circuit, bits: usize) -> Self {
        let (take, show) = (circuit.signal(), circuit.signal());
        Self { take, show, bits: (0..bits).map(|_| circuit.flip_flop(false)).collect() }
    }

    fn value(&self) -> Vec<Literal> {
        self.bits.iter().map(|bit| bit.value()).collect()
    }

    fn hold(&self, circuit: &mut Circuit, next: &[Literal]) {
        for (bit, &next) in self.bits.iter().zip(next) {
            circuit.add(bit.taking(self.take, next));
            circuit.add(bit.showing(self.show));
        }
    }
}

/// The word in the row `pc`, and the table.
fn fetch(circuit: &mut Circuit, program: &Program, pc: &[Literal]) -> (Vec<Literal>, Panel) {
    let columns = [(); NIBBLE + BYTE].map(|()| circuit.signal());
    let rows = program.iter().enumerate().map(|(row, instruction)| {
        let bit =
            |place| (bit_label(&format!("row{row}"), place), instruction.word() >> place & 1 == 1);
        (0..columns.len()).rev().map(bit).collect()
    });
    let address: Vec<_> = pc.iter().rev().copied().collect();
    let table = layout::table(&address, &columns, &rows.collect::<Vec<_>>());
    (columns.into_iter().rev().map(Literal::from).collect(), table)
}

/// A bit is a single latch, since no instruction both reads and writes memory.
fn memory(
    circuit: &mut Circuit,
    strobes: [Signal; MEMORY_BYTES],
    a: &[Literal],
) -> (Vec<Vec<Literal>>, Vec<Panel>) {
    let bytes = strobes.into_iter().enumerate().map(|(place, strobe)| {
        let byte: Vec<_> = a.iter().map(|&bit| circuit.latch(strobe, bit)).collect();
        lamps(circuit, &format!("mem{place}"), &byte);
        (byte, strip(circuit))
    });
    bytes.unzip()
}

/// The byte at the address in the low bits of `operand`.
fn read(
    circuit: &mut Circuit,
    bytes: &[Vec<Literal>],
    operand: &[Literal],
) -> (Vec<Literal>, Vec<Panel>) {
    by_nibbles(circuit, |circuit, place| {
        circuit.any(bytes.iter().enumerate().map(|(address, byte)| {
            [operand[0].is(address & 1 == 1), operand[1].is(address & 2 == 2), byte[place]]
        }))
    })
}

/// A byte, in a strip for each half.
fn by_nibbles(
    circuit: &mut Circuit,
    mut bit: impl FnMut(&mut Circuit, usize) -> Literal,
) -> (Vec<Literal>, Vec<Panel>) {
    let (mut byte, mut strips) = (Vec::new(), Vec::new());
    for half in [0..NIBBLE, NIBBLE..BYTE] {
        byte.extend(half.map(|place| bit(circuit, place)));
        strips.push(strip(circuit));
    }
    (byte, strips)
}

/// A row of lamps for each word. The carry's leads the first.
fn front_panel(
    circuit: &mut Circuit,
    words: [(&str, Vec<Literal>); 4],
    carry: Literal,
) -> Vec<Panel> {
    circuit.lamp(label("carry"), carry);
    let rows = words.map(|(name, word)| {
        lamps(circuit, name, &word);
        layout::strip(&circuit.take(), Inlets::AtFirstUse)
    });
    rows.into()
}

/// The strips that work out the digits of `out`, and their display. The digits are latched, a cycle
/// later, so that the display does not flicker while they are worked out.
fn show(circuit: &mut Circuit, out: &[Literal], strobe: Signal) -> (Vec<Panel>, Panel) {
    let mut digits = decimal::digits(circuit, out, 3);
    let mut strips = vec![strip(circuit)];
    for bit in digits.iter_mut().flatten().filter(|bit| bit.signal != Signal::NOTHING) {
        *bit = circuit.latch(strobe, *bit);
    }
    strips.push(strip(circuit));
    let (decoding, display) = decimal::display(circuit, &digits);
    strips.extend(decoding);
    (strips, display)
}
