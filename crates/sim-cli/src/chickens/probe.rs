//! `ccsim chickens probe`.

use std::{collections::BTreeMap, fmt, path::PathBuf};

use chickens_logic::{Bit, Instruments, Number, Switch, settle};
use chickens_sim::{Game, Level};
use chickens_synth::{CLOCK_PROBE, Clock};
use core_sim::{Seed, Simulation, Tick};
use serde::{Serialize, Serializer};

use crate::{Console, Failure, Finding, pairing, wording::Printable};

const AFTER_HELP: &str = "\
Examples:
  ccsim chickens probe xor.txt --set a=1,b=0               A line per output: NAME=0 or NAME=1
  ccsim chickens probe adder.txt --set a=5,b=9 --numbers   a[0] to a[3] are the number a
  ccsim chickens probe counter.txt --cycles 7              The outputs after 7 cycles of the clock

An input is a player's interchange with a label, and an output is a probe. Inputs that are not set
stay as the level has them.

Exit status:
  0  The outputs are printed
  1  They never settle, or the clock stops too soon
  2  The input or the call is unusable";

/// The labels by which a clock is known.
const CLOCKS: [&str; 2] = [CLOCK_PROBE, "clk"];

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(value_name = "LEVEL", help = super::GROUP)]
    file: PathBuf,
    /// Inputs to set: a label and 0 or 1, or a number's name and a value such as 12, 0xc or 0b1100
    #[arg(long, value_name = "NAME=VALUE", value_delimiter = ',', value_parser = setting)]
    set: Vec<(String, u64)>,
    /// Run for so many cycles of the clock [default: until the outputs settle]
    #[arg(long, value_name = "N")]
    cycles: Option<u32>,
    /// The probe that lights once a cycle, or the input to pulse [default: clock or clk]
    #[arg(long, value_name = "LABEL")]
    clock: Option<String>,
    /// Print outputs such as `sum[0]` to `sum[4]` as one number
    #[arg(long)]
    numbers: bool,
    /// The level of a group
    #[arg(long, value_name = "N", default_value = "1", value_parser = pairing::level_number)]
    level: u16,
}

fn setting(text: &str) -> Result<(String, u64), &'static str> {
    let (name, value) = text.rsplit_once('=').ok_or("a setting is NAME=VALUE, as in a=1")?;
    let value = value.trim().to_ascii_lowercase();
    let (digits, radix) = match value.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16),
        Some(("0b", digits)) => (digits, 2),
        _ => (&*value, 10),
    };
    let value = u64::from_str_radix(digits, radix);
    Ok((name.trim().into(), value.map_err(|_| "a value is a number such as 1, 0xc or 0b1100")?))
}

/// What marks the cycles.
enum Beat<'a> {
    Probe(Clock, &'a str),
    Input(&'a Switch),
}

#[derive(Serialize)]
struct Report {
    /// Why there are no outputs.
    problem: Option<String>,
    ticks: Tick,
    #[serde(serialize_with = "as_map")]
    outputs: Vec<(String, u64)>,
    #[serde(serialize_with = "as_map")]
    numbers: Vec<(String, u64)>,
    #[serde(skip)]
    is_grouped: bool,
}

fn as_map<S: Serializer>(readings: &[(String, u64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(readings.iter().map(|(name, value)| (name, value)))
}

impl Args {
    pub(super) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        let (level, _) = super::run::open_level(&self.file, self.level)?;
        let instruments = Instruments::of(&level);
        let refusal = |cause| Failure::unusable(&self.file, cause);
        if instruments.probes().is_empty() {
            return Err(refusal("the level has no probes".into()));
        }
        let mut game = Game::start(&level, Seed::new(0));
        let mut wanted = BTreeMap::new();
        for (name, value) in &self.set {
            let switches = switches(instruments.inputs(), name, *value).map_err(refusal)?;
            wanted
                .extend(switches.into_iter().map(|(switch, value)| (switch.at(), (switch, value))));
        }
        let beat = self.beat(&level, &instruments).map_err(refusal)?;
        let commands = wanted.values().filter_map(|(switch, value)| switch.set(&game, *value));
        game.step(&commands.collect(), &mut ());

        let outcome = play(&mut game, &instruments, beat.as_ref(), self.cycles);
        let (problem, clock) = (outcome.clone().err(), outcome.ok().flatten());
        let shown =
            instruments.probes().iter().filter(|it| problem.is_none() && Some(it.name()) != clock);
        let bits = shown.clone().flat_map(Number::bits);
        let report = Report {
            ticks: game.tick(),
            outputs: bits.map(|(_, it)| (it.label().to_string(), it.read(&game).into())).collect(),
            numbers: shown.map(|number| (number.name().into(), number.read(&game))).collect(),
            is_grouped: self.numbers,
            problem,
        };
        if let Some(problem) = &report.problem {
            console.warn(format_args!("{}: {problem}", self.file.display()));
        }
        console.report(&report)?;
        Ok(Finding::of(report.problem.is_none()))
    }

    fn beat<'a>(
        &'a self,
        level: &Level,
        instruments: &'a Instruments,
    ) -> Result<Option<Beat<'a>>, String> {
        let labels = self.clock.as_deref().map_or(CLOCKS.to_vec(), |label| vec![label]);
        // A probe that has the label of an input only shows that input.
        let found = labels.iter().find_map(|&label| {
            labelled(instruments.inputs(), label).next().map(Beat::Input).or_else(|| {
                let probe = labelled(instruments.probes(), label).next()?;
                Some(Beat::Probe(Clock::new(level, instruments, probe), label))
            })
        });
        match found {
            None if self.cycles.is_some() || self.clock.is_some() => Err(format!(
                "the level has no clock: no probe or input is labelled `{}`",
                labels.join("` or `")
            )),
            beat => Ok(beat),
        }
    }
}

fn labelled<'a, B: Bit>(numbers: &'a [Number<B>], label: &'a str) -> impl Iterator<Item = &'a B> {
    let bits = numbers.iter().flat_map(Number::bits).map(|(_, bit)| bit);
    bits.filter(move |bit| bit.label().as_str() == label)
}

/// How to set the switches of this label, or else those of the numbers of this name.
fn switches<'a>(
    inputs: &'a [Number<Switch>],
    name: &'a str,
    value: u64,
) -> Result<Vec<(&'a Switch, bool)>, String> {
    let mut bits: Vec<_> = labelled(inputs, name).map(|switch| (1, switch)).collect();
    if bits.is_empty() {
        bits.extend(inputs.iter().filter(|number| number.name() == name).flat_map(Number::bits));
    }
    let most = bits.iter().fold(0, |most, (worth, _)| most | worth);
    if bits.is_empty() {
        Err(format!("there is no input `{name}`; {}", known(inputs)))
    } else if value & !most != 0 {
        Err(format!("`{name}` cannot be {value}: with all its bits set, it is {most}"))
    } else {
        Ok(bits.into_iter().map(|(worth, switch)| (switch, value & worth != 0)).collect())
    }
}

fn known(inputs: &[Number<Switch>]) -> String {
    let names = inputs.iter().map(|number| {
        let mut labels = number.bits().map(|(_, switch)| switch.label());
        match (labels.next(), labels.next_back()) {
            (Some(first), Some(last)) => format!("{} ({first} to {last})", number.name()),
            _ => number.name().into(),
        }
    });
    match names.collect::<Vec<_>>().join(", ") {
        list if list.is_empty() => "the level has none".into(),
        list => format!("the inputs are {list}"),
    }
}

/// Runs until the outputs are to be read, or says why they never are. It gives the label of the
/// probe that kept time, which is no output.
fn play<'a>(
    game: &mut Game,
    instruments: &Instruments,
    beat: Option<&Beat<'a>>,
    cycles: Option<u32>,
) -> Result<Option<&'a str>, String> {
    let settled = |game: &mut Game| settle(game, instruments).map_err(|why| why.to_string());
    match (beat, cycles) {
        (Some(Beat::Probe(clock, label)), None) => match clock.settle(game, instruments) {
            Ok(cycles) => Ok(cycles.map(|_| *label)),
            Err(why) => Err(format!("{why}; --cycles N reads it after N cycles")),
        },
        // A cycle has settled when the next begins.
        (Some(Beat::Probe(clock, label)), Some(cycles)) => {
            match (0..=cycles).find(|_| !clock.next_cycle(game)) {
                Some(begun) => Err(format!("the clock stops after {begun} of its beats")),
                None => Ok(Some(label)),
            }
        }
        (Some(Beat::Input(switch)), Some(cycles)) => {
            let rest = switch.read(game);
            settled(game)?;
            for value in (0..cycles).flat_map(|_| [!rest, rest]) {
                game.step(&switch.set(game, value).into_iter().collect(), &mut ());
                settled(game)?;
            }
            Ok(None)
        }
        _ => settled(game).map(|_| None),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let readings = if self.is_grouped { &self.numbers } else { &self.outputs };
        readings.iter().try_for_each(|(name, value)| writeln!(f, "{}={value}", Printable::of(name)))
    }
}
