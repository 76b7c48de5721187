//! `ccsim chickens synth`.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

use chickens_sim::{Block, Control, Group};
use serde::Serialize;

use crate::{
    Console, Failure, Finding, backup,
    wording::{Printable, counted, grouped},
};

const AFTER_HELP: &str = "\
Example:
  yosys -q -p 'read_verilog adder.v; synth -flatten -top adder; dffunmap; write_blif adder.blif'
  ccsim chickens synth adder.blif -o adder.txt
  ccsim chickens probe adder.txt --set a=5,b=9

If LEVEL exists, the old file is kept as LEVEL.bak.

Exit status:
  0  The level is written
  2  The circuit cannot be built, or the call is unusable";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// A netlist of .names and .latch, as Yosys writes it
    #[arg(value_name = "CIRCUIT.blif")]
    circuit: PathBuf,
    /// The level to write: a group file if it ends in .coop, and otherwise text
    #[arg(long, short, value_name = "LEVEL")]
    output: PathBuf,
}

#[derive(Serialize)]
struct Report {
    file: Printable,
    width: u16,
    height: u16,
    relays: usize,
    /// The ticks in a cycle of the clock.
    period: Option<u32>,
}

impl Args {
    pub(super) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        let blif = game_files::decode_text(&game_files::read(&self.circuit)?);
        let [from, to] = [&self.circuit, &self.output].map(|path| fs::canonicalize(path).ok());
        if from.is_some() && from == to {
            return Err(Failure::unusable(&self.output, "the level would replace its own netlist"));
        }
        let circuit = chickens_synth::synthesise(&blif)
            .map_err(|why| Failure::unusable(&self.circuit, why))?;
        let grid = &circuit.draft.grid;
        let relays = grid.blocks().filter(|(_, block)| {
            matches!(block, Block::Interchange(it) if matches!(it.control, Control::Nearby(_)))
        });
        let report = Report {
            file: Printable::path(&self.output),
            width: grid.size().width(),
            height: grid.size().height(),
            relays: relays.count(),
            period: circuit.period,
        };
        write_group(&self.output, &circuit.draft.into(), console)?;
        console.report(&report)?;
        Ok(Finding::AllWell)
    }
}

pub(super) fn write_group(
    path: &Path,
    group: &Group,
    console: &mut Console,
) -> Result<(), Failure> {
    let bytes = if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("coop")) {
        group.to_bytes().map_err(|why| Failure::unusable(path, why))?
    } else {
        group.to_string().into()
    };
    backup::keeping_old(path, console, || game_files::write(path, &bytes))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, width, height, .. } = self;
        write!(f, "Wrote {file}: {width}x{height} blocks, {}", counted(self.relays, "relay"))?;
        if let Some(period) = self.period {
            write!(f, ", a clock cycle of {} ticks", grouped(period.into()))?;
        }
        writeln!(f)
    }
}
