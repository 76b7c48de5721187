//! Which levels are open, and moving between them (F8).

use core_sim::Tick;
use game_store::{Bookmarks, Error, Store};
use tile_core::TICKS_PER_SECOND;

use crate::{Pack, records::password_key};

/// The failures after which the player is offered a skip, and how long each must last (F8.3).
const FAILURES_TO_SKIP: u8 = 10;
const HONEST_TRY: Tick = Tick::new(10 * TICKS_PER_SECOND);

impl Pack {
    /// Whether the level at a place may be played (F8.1).
    pub fn is_open(&self, place: usize) -> bool {
        !(self.asks_passwords && self.set().settings.use_passwords)
            || self.known.contains(&place)
            || self.best(place).is_some()
            || place.checked_sub(1).is_none_or(|before| self.best(before).is_some())
    }

    /// Goes to a place, open or not. One past the end means the last.
    pub fn go_to(&mut self, place: usize) {
        let place = place.min(self.level_count() - 1);
        if place != self.place {
            (self.place, self.failures) = (place, 0);
        }
    }

    /// Goes so many places on or back, or as near to that as is open (F8.5). Says whether it moved.
    pub fn jump(&mut self, by: isize) -> bool {
        let (from, last) = (self.place, self.level_count() - 1);
        let target = from.saturating_add_signed(by).min(last);
        let is_open = |&place: &usize| self.is_open(place);
        let found = if by < 0 {
            (0..=target).rfind(is_open).or_else(|| (target..from).find(is_open))
        } else {
            (target..=last).find(is_open).or_else(|| (from..target).rfind(is_open))
        };
        self.go_to(found.unwrap_or(from));
        self.place != from
    }

    /// Goes to the level that has this password and says so, if exactly one has (F8.2).
    pub fn go_to_password(&mut self, typed: &str) -> bool {
        let typed = typed.trim().to_uppercase();
        let matches = |&place: &usize| {
            self.entry(place).password.is_some_and(|it| it.to_string().to_uppercase() == typed)
        };
        let found: Vec<usize> = (0..self.level_count()).filter(matches).collect();
        let &[place] = &found[..] else { return false };
        self.go_to(place);
        self.known.insert(place);
        true
    }

    /// Goes to where the pack was left, or else to its first unsolved level (F8.5).
    pub(crate) fn resume(&mut self, bookmarks: &Bookmarks) {
        let left_at = bookmarks.sets.iter().find(|bookmark| self.is_marked_by(bookmark));
        let left_at = left_at.and_then(|bookmark| self.set().position(bookmark.level).ok());
        let is_unsolved = |&place: &usize| self.best(place).is_none() && self.level(place).is_ok();
        self.go_to(left_at.or_else(|| (0..self.level_count()).find(is_unsolved)).unwrap_or(0));
    }

    /// Notes that the player is looking at the present level, which opens it for good. If it
    /// `is_refused` by the rules or cannot be solved, that opens the next one too (F8.2).
    pub fn visit(&mut self, is_refused: bool) {
        let is_hopeless = is_refused
            || self.level(self.place).is_err()
            || self.unsolvable.contains_key(&self.place);
        self.known.insert(self.place);
        if is_hopeless {
            self.open_next();
        }
    }

    /// Opens the level after the present one, unless this is a final one.
    pub fn open_next(&mut self) {
        if !self.set().is_final(self.place) {
            self.known.insert(self.place + 1);
        }
    }

    /// Counts a failure with the clock at `clock`, and says whether to offer a skip (F8.3).
    pub fn count_failure(&mut self, clock: Tick) -> bool {
        let is_stuck = !self.set().is_final(self.place) && !self.is_open(self.place + 1);
        if !is_stuck || clock < HONEST_TRY {
            return false;
        }
        self.failures = (self.failures + 1) % FAILURES_TO_SKIP;
        self.failures == 0
    }

    /// Saves the player's place, the ruleset and the known passwords.
    ///
    /// # Errors
    /// If the bookmarks cannot be read or saved.
    pub fn remember(&self, store: &Store) -> Result<(), Error> {
        self.remember_at(self.place, store)
    }

    /// As [`remember`](Self::remember) after a win: whoever quits now comes back to the next level.
    ///
    /// # Errors
    /// If the bookmarks cannot be read or saved.
    pub fn remember_next(&self, store: &Store) -> Result<(), Error> {
        self.remember_at(self.place + usize::from(!self.set().is_final(self.place)), store)
    }

    fn remember_at(&self, place: usize, store: &Store) -> Result<(), Error> {
        store.change_bookmarks(|bookmarks| {
            let known = self.known.iter().filter_map(|&place| self.level(place).ok());
            bookmarks.passwords.extend(known.map(password_key));
            bookmarks.sets.retain(|bookmark| !self.is_marked_by(bookmark));
            bookmarks.sets.splice(..0, self.bookmark(place));
        })
    }
}
