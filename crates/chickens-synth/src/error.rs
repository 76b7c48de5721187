//! Why a netlist cannot become a level.

use std::fmt;

use chickens_sim::{Size, TextError};

use crate::CLOCK_PROBE;

/// Why a netlist cannot become a level, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The line at fault, counted from 1, unless it is the circuit as a whole.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
}

/// What can be wrong with a netlist. The names in it are as the file has them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// A line is not BLIF.
    #[error("expected {expected}, but found `{found}`")]
    Syntax {
        /// What belongs there.
        expected: String,
        /// What is there.
        found: String,
    },
    /// It is BLIF that has no counterpart in pipes.
    #[error("{construct} is not supported; {advice}")]
    Unsupported {
        /// What the file asks for.
        construct: String,
        /// What to do instead.
        advice: &'static str,
    },
    /// Nothing gives this net a value.
    #[error("nothing drives `{0}`")]
    Undriven(String),
    /// Two things give a net its value.
    #[error("`{net}` is driven twice: here and on line {first}")]
    DrivenTwice {
        /// The net.
        net: String,
        /// The line of the other.
        first: usize,
    },
    /// Each of these nets feeds the next, and the last the first, with no clock between.
    #[error("there is a combinational loop: {}", Ring(.0))]
    Loop(Vec<String>),
    /// The name of an input or an output will not do as a label.
    #[error("`{net}` cannot be a label: {why}")]
    Label {
        /// The name.
        net: String,
        /// Why not.
        why: TextError,
    },
    /// An input or an output of a clocked circuit has the name of the [clock's probe](CLOCK_PROBE).
    #[error("only the clock may be called `{CLOCK_PROBE}`, which is the label of its probe")]
    ClockLabel,
    /// There is nothing to see.
    #[error("the circuit has no `.outputs`")]
    NoOutputs,
    /// No level has room for it.
    #[error(
        "the circuit is too large for a level of {side}x{side} blocks (inputs: {inputs}, gates: \
         {gates}, latches: {latches}, outputs: {outputs})",
        side = Size::MAX_SIDE
    )]
    TooLarge {
        /// How many inputs it has.
        inputs: usize,
        /// How many `.names`.
        gates: usize,
        /// How many `.latch`es.
        latches: usize,
        /// How many outputs.
        outputs: usize,
    },
}

impl Cause {
    pub(crate) const fn on(self, line: usize) -> Error {
        Error { line: Some(line), cause: self }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

/// The first few nets of a loop, and the first again.
struct Ring<'a>(&'a [String]);

impl fmt::Display for Ring<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 8;
        self.0.iter().take(SHOWN).try_for_each(|net| write!(f, "`{net}` -> "))?;
        if self.0.len() > SHOWN {
            write!(f, "{} more -> ", self.0.len() - SHOWN)?;
        }
        self.0.first().map_or(Ok(()), |net| write!(f, "`{net}`"))
    }
}
