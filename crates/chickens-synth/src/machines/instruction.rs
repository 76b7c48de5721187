//! What the computer can be told to do.

/// The sixteen words of the computer's table of switches.
pub type Program = [Instruction; 16];

/// One row of the table: four switches for the operation, and eight for the operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// What to do.
    pub operation: Operation,
    /// A number; a row to jump to, in its low four bits; or a place in memory, in its low two.
    pub operand: u8,
}

/// What an instruction does. The high two bits say where a value comes from, and the low two what
/// is done with it. Only adding and subtracting change the carry, to whether the result wrapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Stays on this row.
    Halt,
    /// Goes to a row.
    Jump,
    /// Goes to a row if the carry is 0.
    JumpUnlessCarry,
    /// Goes to a row if A is not 0.
    JumpUnlessZero,
    /// Sets A to the operand.
    LoadNumber,
    /// Adds the operand to A.
    AddNumber,
    /// Subtracts the operand from A.
    SubtractNumber,
    /// Puts A on the display.
    Show,
    /// Sets A to a byte of memory.
    LoadMemory,
    /// Adds a byte of memory to A.
    AddMemory,
    /// Subtracts a byte of memory from A.
    SubtractMemory,
    /// Sets a byte of memory to A.
    Store,
    /// Sets A to B.
    LoadB,
    /// Adds B to A.
    AddB,
    /// Subtracts B from A.
    SubtractB,
    /// Exchanges A and B.
    Swap,
}

impl Operation {
    /// Every operation, in the order of their codes.
    pub const ALL: [Self; 16] = [
        Self::Halt,
        Self::Jump,
        Self::JumpUnlessCarry,
        Self::JumpUnlessZero,
        Self::LoadNumber,
        Self::AddNumber,
        Self::SubtractNumber,
        Self::Show,
        Self::LoadMemory,
        Self::AddMemory,
        Self::SubtractMemory,
        Self::Store,
        Self::LoadB,
        Self::AddB,
        Self::SubtractB,
        Self::Swap,
    ];

    /// The instruction with this operand.
    pub const fn with(self, operand: u8) -> Instruction {
        Instruction { operation: self, operand }
    }
}

impl Instruction {
    /// The row's twelve switches as a number.
    pub fn word(self) -> u16 {
        (self.operation as u16) << 8 | u16::from(self.operand)
    }
}

/// Shows 1, 1, 2, 3, 5 and so on to 233, and halts when the next would not fit.
pub const FIBONACCI: Program = {
    use Operation::{AddB, Halt, JumpUnlessCarry, LoadNumber, Show, Swap};
    let mut program = [Halt.with(0); 16];
    program[0] = LoadNumber.with(0);
    program[1] = Swap.with(0);
    program[2] = LoadNumber.with(1);
    program[3] = Show.with(0);
    program[4] = Swap.with(0);
    program[5] = AddB.with(0);
    program[6] = JumpUnlessCarry.with(3);
    program
};
