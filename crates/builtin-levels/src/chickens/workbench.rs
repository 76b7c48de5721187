//! The logic parts, as sandboxes.

use chickens_sim::Level;
use core_sim::{Replay, Seed};

use super::{SolvedGroup, SolvedLevel};

/// A sandbox for each of the construction set's logic parts, and two circuits made of them. There is
/// nothing to win, so their replays are empty.
///
/// ```
/// let workbench = builtin_levels::chickens::workbench();
/// assert_eq!(workbench.levels.len(), 12);
/// assert!(workbench.levels.iter().all(|it| it.level.goal() == chickens_sim::Goal::Sandbox));
/// ```
#[expect(clippy::missing_panics_doc, reason = "the tests run every bench")]
pub fn workbench() -> SolvedGroup {
    let level = |draft| SolvedLevel {
        level: Level::new(draft).expect("a bench has no faults"),
        replay: Replay::new(Seed::new(1)),
    };
    SolvedGroup {
        title: "Workbench".parse().expect("a short title"),
        teaches: true,
        levels: chickens_logic::workbench().into_iter().map(level).collect(),
    }
}
