use alloc::vec::Vec;

use core_sim::{Replay, Status, Tick};
use serde::{Deserialize, Serialize};

use crate::{Cell, Command, Death, Input, Level, Outcome, Start, TileGame};

/// A command, and the tick before which it becomes pending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    /// When it is given.
    pub tick: Tick,
    /// What is given.
    pub command: Command,
}

/// A recorded way through a level, and the time that it claims to take.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// How the game starts.
    pub start: Start,
    /// The moves, in rising order of tick. From one that is out of order, none is ever given.
    pub moves: Vec<Move>,
    /// The time stored with it (F4.6).
    pub time: Tick,
}

/// What comes of playing a [`Solution`] back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It wins.
    Valid {
        /// The true time, which may differ from the stored one.
        time: Tick,
    },
    /// Chip dies.
    Lost {
        /// Of what.
        death: Death,
        /// When.
        tick: Tick,
        /// Where.
        cell: Cell,
    },
    /// The moves and the stored time both run out before the game does.
    CutOff {
        /// The last tick played.
        tick: Tick,
        /// Where Chip then is.
        cell: Cell,
    },
}

impl Solution {
    /// A solution of these parts.
    pub const fn new(start: Start, moves: Vec<Move>, time: Tick) -> Self {
        Self { start, moves, time }
    }

    /// Plays it back as Tile World does to verify it (F4.9).
    ///
    /// # Errors
    /// If the rules refuse the level.
    pub fn verify<G: TileGame>(&self, level: &Level) -> Result<Verdict, G::Error> {
        let mut game = G::new(level, &self.start)?;
        let mut moves = self.feed();
        // While there are moves to give and the outcome is open, there is nothing else to ask.
        while let [due, later @ ..] = moves.0
            && game.status().is_playing()
        {
            if due.tick == game.tick() {
                game.step(&Input::Give(due.command), &mut ());
                moves.0 = later;
            } else {
                game.step(&Input::Keep, &mut ());
            }
        }
        // A Lynx game plays on after it is decided, but the deciding moment is the one to report.
        let mut decided = None;
        loop {
            let status = game.status();
            let moment = |game: &G| (game.tick().earlier_by(1), game.player().cell);
            if !status.is_playing() && decided.is_none() {
                decided = Some(moment(&game));
            }
            if status.is_over() || (moves.is_spent() && game.clock() > self.time) {
                let (tick, cell) = decided.unwrap_or_else(|| moment(&game));
                return Ok(match status {
                    Status::Over(Outcome::Won { time }) => Verdict::Valid { time },
                    Status::Over(Outcome::Lost(death)) | Status::Decided(Outcome::Lost(death)) => {
                        Verdict::Lost { death, tick, cell }
                    }
                    Status::Playing | Status::Decided(_) => Verdict::CutOff { tick, cell },
                });
            }
            game.step(&moves.input(game.tick()), &mut ());
        }
    }

    /// The same moves as a replay, long enough to reach the end of the game if the stored time
    /// is right.
    pub fn to_replay<G: TileGame>(&self) -> Replay<G> {
        /// The ticks that follow the stored time of a Lynx win (L14.2).
        const END_COUNTDOWN: u64 = 13;
        let mut replay = Replay::new(self.start);
        for step in &self.moves {
            if step.tick < replay.end() {
                break;
            }
            replay.record(step.tick, Input::Give(step.command));
        }
        replay.set_end(replay.end().max(self.time + END_COUNTDOWN));
        replay
    }

    pub(crate) fn feed(&self) -> Feed<'_> {
        Feed(&self.moves)
    }
}

/// The moves of a solution that have yet to be given.
pub(crate) struct Feed<'a>(&'a [Move]);

impl Feed<'_> {
    #[inline]
    pub(crate) fn input(&mut self, tick: Tick) -> Input {
        match self.0 {
            [due, later @ ..] if due.tick == tick => {
                self.0 = later;
                Input::Give(due.command)
            }
            _ => Input::Keep,
        }
    }

    #[inline]
    const fn is_spent(&self) -> bool {
        self.0.is_empty()
    }
}
