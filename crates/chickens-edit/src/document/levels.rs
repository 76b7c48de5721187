//! The list of a document's levels, and the number of players that they share.

use chickens_sim::{Draft, Game, Goal, Player, Players};
use core_sim::Replay;

use super::{Change, Document};
use crate::{Refusal, Sheet};

impl Document {
    /// The most levels that a group file holds.
    pub const MAX_LEVELS: usize = 1000;

    /// Every level, in order.
    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    /// The index of the level on show.
    pub const fn current(&self) -> usize {
        self.current
    }

    /// Shows the level at this index, or else the last.
    pub fn turn_to(&mut self, level: usize) {
        self.current = level.min(self.sheets.len() - 1);
    }

    /// How many play the level on show. It is the same for the whole group (C9.1).
    pub fn players(&self) -> u8 {
        self.sheet().draft().players
    }

    /// Puts a level after the one on show, and shows it.
    ///
    /// # Errors
    /// If the group is full.
    pub fn insert_level(
        &mut self,
        draft: Draft,
        replay: Option<Replay<Game>>,
    ) -> Result<(), Refusal> {
        if self.sheets.len() >= Self::MAX_LEVELS {
            return Err(Refusal::TooManyLevels(Self::MAX_LEVELS));
        }
        self.make(Change::Level(self.current + 1, Some(Sheet::new(draft, replay).into())));
        self.current += 1;
        Ok(())
    }

    /// Puts an empty level, for the same players, after the one on show.
    ///
    /// # Errors
    /// If the group is full.
    pub fn add_level(&mut self) -> Result<(), Refusal> {
        let mut draft = Draft::default();
        draft.players = self.players();
        self.insert_level(draft, None)
    }

    /// Puts a copy of the level on show after it. Passwords must differ, so the copy has none.
    ///
    /// # Errors
    /// If the group is full.
    pub fn copy_level(&mut self) -> Result<(), Refusal> {
        let mut draft = self.sheet().draft().clone();
        draft.password = chickens_sim::Label::default();
        self.insert_level(draft, self.sheet().replay().cloned())
    }

    /// Takes out the level on show.
    ///
    /// # Errors
    /// If it is the only one.
    pub fn delete_level(&mut self) -> Result<(), Refusal> {
        if self.sheets.len() == 1 {
            return Err(Refusal::LastLevel);
        }
        self.make(Change::Level(self.current, None));
        Ok(())
    }

    /// Moves the level on show to this index, or else to the end.
    pub fn move_level(&mut self, to: usize) {
        let to = to.min(self.sheets.len() - 1);
        if to != self.current {
            self.make(Change::Move { from: self.current, to });
            self.current = to;
        }
    }

    /// Makes every level one for so many players. Teams lose those who leave, and a lone player
    /// gets a goal that needs no rival.
    ///
    /// # Errors
    /// If a level has blocks that belong to a player who would leave. The one on show is named
    /// first, and its [`Survey::beyond`](crate::Survey::beyond) lists them.
    pub fn set_players(&mut self, players: u8) -> Result<(), Refusal> {
        if !(1..=Player::MAX_COUNT).contains(&players) {
            return Err(Refusal::PlayerCount);
        }
        let is_in_the_way = |&level: &usize| {
            let sheet = &self.sheets[level];
            sheet.draft().players > players && sheet.survey().beyond(players).next().is_some()
        };
        let mut levels = [self.current].into_iter().chain(0..self.sheets.len());
        if let Some(level) = levels.find(is_in_the_way) {
            return Err(Refusal::PlayersInUse { players, level });
        }
        for level in 0..self.sheets.len() {
            let mut settings = self.sheets[level].settings();
            if settings.players == players {
                continue;
            }
            settings.players = players;
            settings.teams.retain_mut(|team| {
                *team = team.intersection(Players::first(players));
                team.len() > 1
            });
            if players == 1 && settings.goal.is_rival() {
                settings.goal = Goal::Target;
            }
            self.make(Change::Settings(level, settings.into()));
        }
        Ok(())
    }
}
