//! The levels of Chickens.
//!
//! Each group is a text in `levels/chickens`, in which every level has a replay.
//!
//! ```
//! use chickens_sim::Outcome;
//! use core_sim::Simulation;
//!
//! let first = &builtin_levels::chickens::groups()[0].levels[0];
//! let Ok(game) = first.replay.play(&first.level, &mut ());
//! assert!(matches!(game.status().outcome(), Some(Outcome::Won(_))));
//! ```

mod machines;
mod parties;
mod workbench;

use chickens_sim::{Game, Group, Level, Title};
use core_sim::Replay;

pub use self::{machines::machines, parties::parties, workbench::workbench};

/// The campaign, in the order of play. The first group teaches the game, and the last, which comes
/// after the story's end, teaches logic.
const TEXTS: &[&str] = &[
    include_str!("../levels/chickens/pineapple-farm.txt"),
    include_str!("../levels/chickens/trouble-on-the-sprog.txt"),
    include_str!("../levels/chickens/designer-genes.txt"),
    include_str!("../levels/chickens/pigs-might-fly.txt"),
    include_str!("../levels/chickens/egg-heads.txt"),
];

/// Levels that are played in order, each with a way to win it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolvedGroup {
    /// What players know it by.
    pub title: Title,
    /// Whether it is there to teach the game, so that its levels may be won by luck.
    pub teaches: bool,
    /// Its levels, in the order of play.
    pub levels: Vec<SolvedLevel>,
}

/// A level and a way to win it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolvedLevel {
    /// The level. If it fixes no seed, the replay wins only on its own.
    pub level: Level,
    /// A game that ends with the tick on which it is won.
    pub replay: Replay<Game>,
}

/// Every group of the campaign, in the order of play.
pub fn groups() -> Vec<SolvedGroup> {
    TEXTS.iter().enumerate().map(|(place, text)| SolvedGroup::new(text, place == 0)).collect()
}

impl SolvedGroup {
    fn new(text: &str, teaches: bool) -> Self {
        let Group { title, levels, mut replays, .. } =
            text.parse().expect("the tests read every group");
        let solved = |(index, draft)| SolvedLevel {
            level: Level::new(draft).expect("the tests play every level"),
            replay: replays.remove(&index).expect("the tests play every replay"),
        };
        Self { title, teaches, levels: levels.into_iter().enumerate().map(solved).collect() }
    }
}
