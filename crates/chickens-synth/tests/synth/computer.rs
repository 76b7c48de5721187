//! The computer, against a plain model of it.

use chickens_synth::machines::{
    FIBONACCI, Instruction,
    Operation::{self, *},
    Program, computer,
};

use crate::rig::Rig;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Model {
    pc: u8,
    a: u8,
    b: u8,
    carry: bool,
    out: u8,
    memory: [u8; 4],
}

impl Model {
    fn step(&mut self, Instruction { operation, operand }: Instruction) {
        let place = usize::from(operand % 4);
        let value = match operation {
            LoadMemory | AddMemory | SubtractMemory => self.memory[place],
            LoadB | AddB | SubtractB => self.b,
            _ => operand,
        };
        let mut next = self.pc + 1;
        match operation {
            Halt => next = self.pc,
            JumpUnlessCarry if self.carry => {}
            JumpUnlessZero if self.a == 0 => {}
            Jump | JumpUnlessCarry | JumpUnlessZero => next = operand,
            LoadNumber | LoadMemory | LoadB => self.a = value,
            AddNumber | AddMemory | AddB => (self.a, self.carry) = self.a.overflowing_add(value),
            SubtractNumber | SubtractMemory | SubtractB => {
                (self.a, self.carry) = self.a.overflowing_sub(value);
            }
            Show => self.out = self.a,
            Store => self.memory[place] = self.a,
            Swap => (self.a, self.b) = (self.b, self.a),
        }
        self.pc = next % 16;
    }

    fn of(rig: &Rig) -> Self {
        let read = |name| u8::try_from(rig.read(name)).unwrap();
        let [pc, a, b, out] = ["pc", "a", "b", "out"].map(read);
        let memory = ["mem0", "mem1", "mem2", "mem3"].map(read);
        Self { pc, a, b, carry: read("carry") == 1, out, memory }
    }
}

/// From the start of a cycle, runs both to the halt, and gives what was done and what was shown.
fn run(rig: &mut Rig, model: &mut Model, program: &Program) -> (Vec<Operation>, Vec<u8>) {
    let (mut done, mut shown) = (Vec::new(), Vec::new());
    assert_eq!(Model::of(rig), *model);
    while done.last() != Some(&Halt) {
        let (instruction, before) = (program[usize::from(model.pc)], *model);
        model.step(instruction);
        assert_eq!(Model::of(rig.next_cycle()), *model, "{instruction:?} on {before:?}");
        assert_eq!(rig.display(), format!("{:3}", before.out), "the display is a cycle behind");
        done.push(instruction.operation);
        shown.extend((instruction.operation == Show).then_some(model.out));
    }
    (done, shown)
}

/// Enters a program as the manual says, and stops where its first instruction begins.
fn enter(rig: &mut Rig, model: &mut Model, program: &Program) {
    rig.set("reset", 1).next_cycle().next_cycle().next_cycle();
    for (row, instruction) in program.iter().enumerate() {
        rig.set(&format!("row{row}"), instruction.word().into());
    }
    // In mid-cycle, so that it is certain which cycle sees the switch first.
    rig.next_cycle().changes(3000);
    rig.set("reset", 0).next_cycle().next_cycle();
    model.pc = 0;
}

fn program(instructions: &[(Operation, u8)]) -> Program {
    let mut program = [Halt.with(0); 16];
    for (row, &(operation, operand)) in program.iter_mut().zip(instructions) {
        *row = operation.with(operand);
    }
    program
}

#[test]
fn it_shows_the_fibonacci_numbers_and_halts_on_233() {
    let mut rig = Rig::new(computer(&FIBONACCI));
    let (done, shown) = run(rig.next_cycle(), &mut Model::default(), &FIBONACCI);
    assert_eq!(shown, [1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233]);
    assert_eq!((done.len(), &*rig.display()), (56, "233"));
}

#[test]
fn it_runs_programs_that_are_switched_in() {
    // The manual's: 3 times 67.
    let product = program(&[
        (LoadNumber, 0),
        (Swap, 0),
        (LoadNumber, 3),
        (Swap, 0),
        (AddNumber, 67),
        (Swap, 0),
        (SubtractNumber, 1),
        (JumpUnlessZero, 3),
        (LoadB, 0),
        (Show, 0),
    ]);
    // All of memory, a borrow, and operands with bits to spare.
    let memory = program(&[
        (Store, 0),
        (LoadNumber, 0b0011_0110),
        (Store, 0xfd),
        (SubtractB, 0),
        (JumpUnlessCarry, 0),
        (Store, 2),
        (AddMemory, 0),
        (Store, 3),
        (SubtractMemory, 1),
        (Jump, 0xab),
        (Halt, 0),
        (AddMemory, 2),
        (Store, 0),
        (LoadMemory, 3),
        (Show, 0),
        (Jump, 10),
    ]);
    let (mut rig, mut model) = (Rig::new(computer(&program(&[]))), Model::default());
    enter(rig.next_cycle(), &mut model, &product);
    let (mut done, shown) = run(&mut rig, &mut model, &product);
    assert_eq!(shown, [201]);
    enter(&mut rig, &mut model, &memory);
    let (more, shown) = run(&mut rig, &mut model, &memory);
    assert_eq!((shown, model.memory), (vec![54], [109, 54, 109, 54]));

    done.extend(more.into_iter().chain(FIBONACCI.map(|it| it.operation)));
    assert!(Operation::ALL.iter().all(|operation| done.contains(operation)));
}
