//! Whether a level's replay still shows that it can be won.

use core_sim::{Replay, Simulation, Tick};

use crate::{Draft, Game, Goal, Level, Outcome, TICKS_PER_SECOND};

/// What a level's stored replay shows about the level as it now is.
///
/// It is found by playing the replay, so no mark can fall out of step with the level. An edit
/// that spoils the win makes the proof stale, and undoing the edit makes it fresh again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The replay wins.
    Fresh,
    /// The replay does not win, or the level cannot be played.
    Stale,
    /// There is no replay.
    Missing,
    /// The level is a sandbox, which cannot be won.
    NotNeeded,
}

impl Proof {
    /// A level may have no clock, so a replay is played no further than this: 24 hours.
    pub const LONGEST: Tick = Tick::new(24 * 3600 * TICKS_PER_SECOND as u64);

    /// Plays `replay` on `draft`. That costs as much as compiling the level and running the game
    /// without a window, so an editor asks when the editing pauses, and not for every block.
    pub fn of(draft: &Draft, replay: Option<&Replay<Game>>) -> Self {
        match replay {
            _ if draft.goal == Goal::Sandbox => Self::NotNeeded,
            None => Self::Missing,
            Some(replay) if wins(draft, replay) => Self::Fresh,
            Some(_) => Self::Stale,
        }
    }
}

fn wins(draft: &Draft, replay: &Replay<Game>) -> bool {
    let Ok(level) = Level::new(draft.clone()) else { return false };
    let mut game = Game::start(&level, *replay.start());
    replay.advance(&mut game, replay.end().min(Proof::LONGEST), &mut ());
    matches!(game.status().outcome(), Some(Outcome::Won(_)))
}
