//! What players do.

use alloc::vec::Vec;

use core_sim::Sink;
use serde::{Deserialize, Serialize};

use super::Turn;
use crate::{Event, Player, Pos};

/// One thing that a player does. A command for what the player does not own is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// Toggles the interchange here.
    Switch(Pos),
    /// Releases the egg in the cup here.
    Release(Pos),
    /// Releases the eggs in all the player's cups.
    ReleaseAll,
    /// Leaves the game.
    GiveUp,
    /// Ends a game that has been won. Before that, it is giving up (C8.3).
    Skip,
}

/// The commands of one tick. They take effect in the order of the players' seats, and those of
/// one player in the order given (C1.3).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Input(Vec<(Player, Command)>);

impl Input {
    /// Nobody does anything.
    pub const NONE: Self = Self(Vec::new());

    /// Adds a command.
    pub fn push(&mut self, player: Player, command: Command) {
        self.0.push((player, command));
    }

    /// The commands, in the order given.
    pub fn commands(&self) -> &[(Player, Command)] {
        &self.0
    }
}

/// One command by the first player.
impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self([(Player::FIRST, command)].into())
    }
}

impl FromIterator<(Player, Command)> for Input {
    fn from_iter<I: IntoIterator<Item = (Player, Command)>>(commands: I) -> Self {
        Self(commands.into_iter().collect())
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub(super) fn obey(&mut self, input: &Input) {
        if input.0.is_empty() {
            return;
        }
        for player in self.state.standing.active.iter() {
            for &(_, command) in input.0.iter().filter(|(by, _)| *by == player) {
                match command {
                    Command::Switch(pos) => self.switch(player, pos),
                    Command::Release(pos) => self.release_at(player, pos),
                    Command::ReleaseAll => self.release_all(player),
                    Command::Skip if !self.state.standing.status.is_playing() => {
                        self.state.standing.end();
                    }
                    Command::GiveUp | Command::Skip => {
                        self.state.standing.withdraw(player);
                        break;
                    }
                }
            }
        }
    }
}
