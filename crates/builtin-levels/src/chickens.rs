//! The levels of Chickens.
//!
//! A group is two files in `levels/chickens`: its levels in the text format, and its replays. A
//! replay is a line `level TITLE`, then a line for each click, such as `120 switch 9,6` or
//! `480 release 2,8`, and last one such as `1120 won`. Each of those starts with its tick.
//!
//! ```
//! use chickens_sim::Outcome;
//! use core_sim::Simulation;
//!
//! let first = &builtin_levels::chickens::groups()[0].levels[0];
//! let Ok(game) = first.replay.play(&first.level, &mut ());
//! assert!(matches!(game.status().outcome(), Some(Outcome::Won(_))));
//! ```

use chickens_sim::{Command, Draft, Game, Group, Input, Level, Pos, Title};
use core_sim::{Replay, Tick};

/// Levels that are played in order, each with a way to win it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolvedGroup {
    /// What players know it by.
    pub title: Title,
    /// Its levels, in the order of play.
    pub levels: Vec<SolvedLevel>,
}

/// A level and a way to win it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolvedLevel {
    /// The level, which fixes its seed.
    pub level: Level,
    /// A game that ends with the tick on which it is won.
    pub replay: Replay<Game>,
}

/// Every group, the easiest first.
pub fn groups() -> Vec<SolvedGroup> {
    vec![SolvedGroup::new(
        include_str!("../levels/chickens/pineapple-farm.txt"),
        include_str!("../levels/chickens/pineapple-farm.replays"),
    )]
}

impl SolvedGroup {
    fn new(levels: &str, replays: &str) -> Self {
        let Group { title, levels, .. } = levels.parse().expect("the tests read every group");
        let solved = |draft| SolvedLevel {
            replay: read_replay(&draft, replays).expect("the tests read every replay"),
            level: Level::new(draft).expect("the tests play every level"),
        };
        Self { title, levels: levels.into_iter().map(solved).collect() }
    }
}

fn read_replay(draft: &Draft, replays: &str) -> Option<Replay<Game>> {
    let heading = format!("level {}", draft.title);
    let mut replay = Replay::new(draft.seed?);
    for line in replays.lines().skip_while(|line| *line != heading).skip(1) {
        let (tick, deed) = line.split_once(' ')?;
        let tick = Tick::new(tick.parse().ok()?);
        if deed == "won" {
            replay.set_end(tick.next());
            return Some(replay);
        }
        replay.record(tick, Input::from(read_command(deed)?));
    }
    None
}

fn read_command(text: &str) -> Option<Command> {
    let (verb, place) = text.split_once(' ')?;
    let (x, y) = place.split_once(',')?;
    let pos = Pos::new(x.parse().ok()?, y.parse().ok()?);
    match verb {
        "switch" => Some(Command::Switch(pos)),
        "release" => Some(Command::Release(pos)),
        _ => None,
    }
}
