//! Winning and losing (C8, C9).

use core::fmt;

use core_sim::Status;
use serde::{Deserialize, Serialize};

use super::State;
use crate::{Goal, Level, Player, Players};

/// How a game turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    /// These players won: one side, or all who shared a target.
    Won(Players),
    /// The sides of these players won at once (C9.3).
    Drawn(Players),
    /// Nobody won.
    Lost(Loss),
}

/// Why nobody won (C8.2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Loss {
    /// Time ran out before the target was reached.
    OutOfTime,
    /// Every player gave up. This is also how a sandbox is left.
    GaveUp,
    /// No player's fowl or egg is left in play.
    WipedOut,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::OutOfTime => "time runs out",
            Self::GaveUp => "the game is given up",
            Self::WipedOut => "no fowl or egg is left",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Standing {
    pub(super) status: Status<Outcome>,
    /// The players who have not given up.
    pub(super) active: Players,
}

impl Standing {
    pub(super) fn withdraw(&mut self, player: Player) {
        self.active = self.active.difference(player.into());
    }

    /// Makes this tick the last, if the outcome is known.
    pub(super) const fn end(&mut self) {
        if let Status::Decided(outcome) = self.status {
            self.status = Status::Over(outcome);
        }
    }
}

impl State {
    /// The fowl that `players` have home between them.
    pub(super) fn score(&self, players: Players) -> u64 {
        players
            .iter()
            .map(|player| self.population.by_species[player.species() as usize].home)
            .sum()
    }

    /// The players of the sides that are left: in play or at home, and not given up (C9.3).
    pub(super) fn sides_left(&self, level: &Level) -> Players {
        sides(level, self.contending(level), |side| {
            self.score(side) > 0 || self.in_play(level, side)
        })
    }

    /// The win, and last the loss (C1.3). `left_before` is the sides left before this tick.
    pub(super) fn judge(&mut self, level: &Level, left_before: Players) {
        let is_out_of_time =
            level.time_limit().is_some_and(|limit| self.tick.next().get() >= limit);
        if self.standing.status.is_playing() {
            self.standing.status = match level.goal() {
                Goal::Target => self.judge_shared_target(level, is_out_of_time),
                Goal::Sandbox if !self.standing.active.is_empty() => Status::Playing,
                _ if self.standing.active.is_empty() => lost(Loss::GaveUp),
                _ => self.judge_rivals(level, left_before, is_out_of_time),
            };
        }
        if is_out_of_time || self.standing.active.is_empty() {
            self.standing.end();
        }
    }

    fn judge_shared_target(&self, level: &Level, is_out_of_time: bool) -> Status<Outcome> {
        let everyone = Players::first(level.draft().players);
        if self.score(everyone) >= level.draft().target.into() {
            Status::Decided(Outcome::Won(everyone))
        } else if self.standing.active.is_empty() {
            lost(Loss::GaveUp)
        } else if !self.in_play(level, everyone) {
            lost(Loss::WipedOut)
        } else if is_out_of_time {
            lost(Loss::OutOfTime)
        } else {
            Status::Playing
        }
    }

    fn judge_rivals(
        &self,
        level: &Level,
        left_before: Players,
        is_out_of_time: bool,
    ) -> Status<Outcome> {
        let mut field = self.contending(level);
        match level.goal() {
            Goal::Race => {
                let target = level.draft().target.into();
                let first = sides(level, field, |side| self.score(side) >= target);
                if !first.is_empty() {
                    return Status::Decided(won_by(level, first));
                }
            }
            Goal::LastLeft => {
                let left = self.sides_left(level);
                if left.is_empty() {
                    let last = left_before.intersection(field);
                    return Status::Over(won_by(level, if last.is_empty() { field } else { last }));
                }
                field = left;
            }
            _ => {}
        }
        if let outcome @ Outcome::Won(_) = won_by(level, field) {
            Status::Decided(outcome)
        } else if is_out_of_time || !self.in_play(level, field) {
            let scores =
                level.graph().sides.iter().map(|side| self.score(side.intersection(field)));
            let most = scores.max();
            Status::Over(won_by(level, sides(level, field, |side| Some(self.score(side)) == most)))
        } else {
            Status::Playing
        }
    }

    /// The players of the sides in which somebody has not given up.
    fn contending(&self, level: &Level) -> Players {
        let everyone = Players::first(level.draft().players);
        sides(level, everyone, |side| !side.intersection(self.standing.active).is_empty())
    }

    /// Whether `players` have a fowl or an egg in any pipe, supply, cup or incubator (C8.2).
    fn in_play(&self, level: &Level, players: Players) -> bool {
        !players.intersection(level.graph().endless).is_empty()
            || players.iter().any(|player| {
                let census = &self.population.by_species[player.species() as usize];
                census.fowl + census.eggs + census.to_come > 0
            })
    }
}

const fn lost(loss: Loss) -> Status<Outcome> {
    Status::Over(Outcome::Lost(loss))
}

/// The players of those sides `among` these that pass `test`.
fn sides(level: &Level, among: Players, test: impl Fn(Players) -> bool) -> Players {
    let sides = level.graph().sides.iter().copied();
    sides
        .filter(|&side| !side.intersection(among).is_empty() && test(side))
        .fold(Players::NONE, Players::union)
}

fn won_by(level: &Level, winners: Players) -> Outcome {
    if level.graph().sides.contains(&winners) {
        Outcome::Won(winners)
    } else {
        Outcome::Drawn(winners)
    }
}
