//! An eight-bit computer that does an instruction in each cycle.

use super::{
    Operation::{
        self, AddB, AddMemory, AddNumber, Halt, Jump, JumpUnlessCarry, JumpUnlessZero, LoadB,
        LoadMemory, LoadNumber, Show, Store, SubtractB, SubtractMemory, SubtractNumber, Swap,
    },
    Program, decimal, finish, strip,
    words::{add, bit_label, label, lamps},
};
use crate::{
    Synthesis,
    circuit::{Circuit, FlipFlop, Item},
    cover::{Literal, Signal},
    layout::{self, Panel, Part},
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
    lamps(circuit, "pc", &pc.value());
    circuit.lamp(label("carry"), carry.value()[0]);
    let mut panel = vec![strip(circuit)];
    for (name, word) in [("a", a.value()), ("b", b.value()), ("out", out)] {
        lamps(circuit, name, &word);
        panel.push(strip(circuit));
    }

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
        vec![part(captions::DECIMAL, converting)],
        vec![part(captions::LAMPS, panel), part(captions::DISPLAY, vec![display])],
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
    pub(super) const LAMPS: &str = "Lamps for the program counter and carry, A, B and the output.";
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

/// What the instruction asks of each part. While the computer is being reset, it asks nothing.
struct Control {
    code: Vec<Literal>,
    is_running: Literal,
    /// It is a jump or a halt.
    steers: Literal,
    /// It adds or subtracts.
    reckons: Literal,
    subtracts: Literal,
    writes_a: Literal,
    swaps: Literal,
    stores: Literal,
    shows: Literal,
}

impl Control {
    fn decode(circuit: &mut Circuit, code: &[Literal], is_resetting: Literal) -> Self {
        const ADDS: [Operation; 3] = [AddNumber, AddMemory, AddB];
        const SUBTRACTS: [Operation; 3] = [SubtractNumber, SubtractMemory, SubtractB];
        const LOADS: [Operation; 4] = [LoadNumber, LoadMemory, LoadB, Swap];
        let inputs = [code, &[is_resetting]].concat();
        let mut one_of = |operations: &[Operation]| {
            circuit.table(&inputs, |code| {
                Some(
                    Operation::ALL.get(usize::from(code)).is_some_and(|it| operations.contains(it)),
                )
            })
        };
        Self {
            code: code.to_vec(),
            is_running: !is_resetting,
            subtracts: one_of(&SUBTRACTS),
            reckons: one_of(&[ADDS, SUBTRACTS].concat()),
            steers: one_of(&[Halt, Jump, JumpUnlessCarry, JumpUnlessZero]),
            writes_a: one_of(&[&ADDS[..], &SUBTRACTS, &LOADS].concat()),
            swaps: one_of(&[Swap]),
            stores: one_of(&[Store]),
            shows: one_of(&[Show]),
        }
    }

    /// The value that the high bits of the code name.
    fn choose(
        &self,
        circuit: &mut Circuit,
        number: &[Literal],
        memory: &[Literal],
        b: &[Literal],
    ) -> (Vec<Literal>, Vec<Panel>) {
        let (low, high) = (self.code[2], self.code[3]);
        by_nibbles(circuit, |circuit, place| {
            let (number, memory, b) = (number[place], memory[place], b[place]);
            circuit.any([vec![!high, number], vec![high, !low, memory], vec![high, low, b]])
        })
    }

    /// The next value of A, and whether it wrapped. To load is to add to nothing, and to subtract is
    /// to add the opposite of each bit, and 1.
    fn add(
        &self,
        circuit: &mut Circuit,
        a: &[Literal],
        addend: &[Literal],
    ) -> (Vec<Literal>, Literal, Vec<Panel>) {
        let flipped = |circuit: &mut Circuit, bit: Literal| {
            circuit.any([[self.subtracts, !bit], [!self.subtracts, bit]])
        };
        let (mut carry, mut wrapped) = (self.subtracts, Literal::constant(false));
        let (sum, strips) = by_nibbles(circuit, |circuit, place| {
            let (one, other) =
                (circuit.all(&[self.reckons, a[place]]), flipped(circuit, addend[place]));
            let sum;
            (sum, carry) = add(circuit, &[one], &[other], carry);
            if place == BYTE - 1 {
                wrapped = flipped(circuit, carry);
            }
            sum[0]
        });
        (sum, wrapped, strips)
    }

    /// The next value of the program counter, which a reset makes 0.
    fn next_row(
        &self,
        circuit: &mut Circuit,
        pc: &[Literal],
        target: &[Literal],
        a: &[Literal],
        carry: Literal,
    ) -> Vec<Literal> {
        let is_zero = circuit.all(&a.iter().map(|&bit| !bit).collect::<Vec<_>>());
        let (steers, low, high) = (self.steers, self.code[0], self.code[1]);
        let stays = circuit.all(&[steers, !high, !low]);
        let jumps = circuit.any([
            vec![steers, !high, low],
            vec![steers, high, !low, !carry],
            vec![steers, high, low, !is_zero],
        ]);
        let steps = circuit.all(&[self.is_running, !stays, !jumps]);
        let next = (0..NIBBLE).map(|place| {
            let following = circuit.table(pc, |pc| Some((pc + 1) >> place & 1 == 1));
            circuit.any([[stays, pc[place]], [jumps, target[place]], [steps, following]])
        });
        next.collect()
    }
}
