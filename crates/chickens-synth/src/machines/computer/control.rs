//! The decoder, and the parts that follow its orders.

use super::{BYTE, NIBBLE, by_nibbles};
use crate::{
    circuit::Circuit,
    cover::Literal,
    layout::Panel,
    machines::{
        Operation::{
            self, AddB, AddMemory, AddNumber, Halt, Jump, JumpUnlessCarry, JumpUnlessZero, LoadB,
            LoadMemory, LoadNumber, Show, Store, SubtractB, SubtractMemory, SubtractNumber, Swap,
        },
        words::add,
    },
};

/// What the instruction asks of each part. While the computer is being reset, it asks nothing.
pub(super) struct Control {
    code: Vec<Literal>,
    is_running: Literal,
    /// It is a jump or a halt.
    steers: Literal,
    /// It adds or subtracts.
    pub(super) reckons: Literal,
    subtracts: Literal,
    pub(super) writes_a: Literal,
    pub(super) swaps: Literal,
    pub(super) stores: Literal,
    pub(super) shows: Literal,
}

impl Control {
    pub(super) fn decode(circuit: &mut Circuit, code: &[Literal], is_resetting: Literal) -> Self {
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
    pub(super) fn choose(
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
    pub(super) fn add(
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
    pub(super) fn next_row(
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
