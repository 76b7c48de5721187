//! Circuits to watch and to play with.

use chickens_sim::Level;
use chickens_synth::machines::{self, FIBONACCI};
use core_sim::{Replay, Seed};

use super::{SolvedGroup, SolvedLevel};

/// An adder, a counter and last the computer. They are sandboxes, so their replays are empty, and
/// each call lays them out afresh.
///
/// ```
/// let machines = builtin_levels::chickens::machines();
/// assert_eq!(machines.levels.last().unwrap().level.goal(), chickens_sim::Goal::Sandbox);
/// ```
#[expect(clippy::missing_panics_doc, reason = "the tests play every machine")]
pub fn machines() -> SolvedGroup {
    let levels =
        [machines::adder(), machines::counter(), machines::computer(&FIBONACCI)].map(|it| {
            let level = Level::new(it.draft).expect("a machine is a playable level");
            SolvedLevel { level, replay: Replay::new(Seed::new(0)) }
        });
    let title = "Machines".parse().expect("it is short");
    SolvedGroup { title, teaches: false, levels: levels.into() }
}
