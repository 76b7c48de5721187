//! `ccsim bench`.

mod files;
mod report;
mod timing;

use std::{path::PathBuf, time::Duration};

use workloads::{Recordings, Sandbox};

use self::{
    report::{Engine, Report, Row},
    timing::Stopwatch,
};
use crate::{
    Console, Failure, Finding,
    pairing::{self, Choice},
};

const AFTER_HELP: &str = "\
Examples:
  ccsim bench                           All three engines, on built-in workloads
  ccsim bench CCLP1.dat CCLP1-ms.tws    A set's solutions
  ccsim bench farm.coop --level 3       A Chickens level

Exit status:
  0  The workloads were measured
  1  A file is cut short, and what is whole was measured
  2  The input or the call is unusable, as when nothing in it can be played";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
#[command(mut_arg("level", |arg| arg.requires("file")))]
#[command(mut_arg("pedantic", |arg| arg.requires("solutions")))]
pub(crate) struct Args {
    /// A level set, or a Chickens group
    file: Option<PathBuf>,
    #[arg(help = pairing::SOLUTIONS)]
    solutions: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    /// About how long to measure each workload for
    #[arg(long, value_name = "S", default_value = "0.5", value_parser = seconds)]
    seconds: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("a time is a number of seconds from 0 to 3600")
}

impl Args {
    pub(crate) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        let watch = Stopwatch::new(self.seconds);
        let workloads = match (&self.file, &self.solutions) {
            (Some(set), Some(solutions)) => {
                vec![files::tile_set(set, solutions, self.choice, watch, console)?]
            }
            (Some(group), None) => vec![files::chickens_group(group, self.choice, watch, console)?],
            (None, _) => built_in(watch),
        };
        if cfg!(debug_assertions) {
            console.warn("this ccsim was built without --release, and is several times slower");
        }
        console.report(&Report { workloads })?;
        Ok(Finding::of(!console.saw_truncation()))
    }
}

fn built_in(watch: Stopwatch) -> Vec<Row> {
    const LEVELS: &str = "built-in levels";
    let sandbox = |name, sandbox| Row::new(Engine::Chickens, name, watch.sandbox(&sandbox));
    vec![
        Row::new(
            Engine::Ms,
            LEVELS,
            watch.replays(&Recordings::<ms_rules::Game>::built_in_tiles()),
        ),
        Row::new(
            Engine::Lynx,
            LEVELS,
            watch.replays(&Recordings::<lynx_rules::Game>::built_in_tiles()),
        ),
        Row::new(Engine::Chickens, LEVELS, watch.replays(&Recordings::built_in_chickens())),
        sandbox("one busy screen", Sandbox::one_screen()),
        sandbox("100,000 eggs", Sandbox::circulation(100_000)),
        sandbox("8,000 fighting fowl", Sandbox::crowded_fights(10)),
    ]
}
