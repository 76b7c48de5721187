//! The player's wins in a pack, and what they score (F7).

use game_store::{Bookmarks, Error, LevelKey, Play, Store};
use tile_core::{Level, Ruleset, score::Score};

use crate::Pack;

/// A level's best win: its fastest clean one, or failing that its fastest assisted one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best {
    /// Its time and its points.
    pub score: Score,
    /// How it was played.
    pub play: Play,
}

/// How far the player has got in a pack, under one ruleset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The levels that have a win.
    pub solved: usize,
    /// Those of them that have only assisted wins.
    pub assisted: usize,
    /// The points of all the best wins, as Tile World would add them up.
    pub score: u64,
}

impl Pack {
    /// Catches up with the wins and the passwords in the store, for the present rules.
    ///
    /// # Errors
    /// With the first file that cannot be read. That costs the one level's record.
    pub fn recall(&mut self, store: &Store) -> Result<(), Error> {
        let mut trouble = None;
        let best = |place| {
            self.stored_best(place, store).unwrap_or_else(|error| {
                trouble.get_or_insert(error);
                None
            })
        };
        let records = (0..self.level_count()).map(best).collect();
        self.records.insert(self.ruleset(), records);
        self.learn_passwords(&store.bookmarks()?);
        trouble.map_or(Ok(()), Err)
    }

    /// As [`recall`](Self::recall), for the level that the player is at.
    ///
    /// # Errors
    /// If its file cannot be read.
    pub fn recall_level(&mut self, store: &Store) -> Result<(), Error> {
        let (best, count) = (self.stored_best(self.place, store)?, self.level_count());
        self.records.entry(self.ruleset()).or_insert_with(|| vec![None; count])[self.place] = best;
        Ok(())
    }

    /// How far the player has got, as last recalled.
    pub fn tally(&self) -> Tally {
        let bests = (0..self.level_count()).filter_map(|place| self.best(place));
        bests.fold(Tally::default(), |tally, best| Tally {
            solved: tally.solved + 1,
            assisted: tally.assisted + usize::from(best.play == Play::Assisted),
            score: tally.score + best.score.total(),
        })
    }

    pub(crate) fn best(&self, place: usize) -> Option<Best> {
        *self.records.get(&self.ruleset())?.get(place)?
    }

    fn stored_best(&self, place: usize, store: &Store) -> Result<Option<Best>, Error> {
        let Ok(level) = self.level(place) else { return Ok(None) };
        let win = store.best_tile_win(level, self.ruleset())?;
        Ok(win.map(|win| Best { score: Score::new(level, win.solution.time), play: win.play }))
    }

    fn learn_passwords(&mut self, bookmarks: &Bookmarks) {
        let is_known = |&place: &usize| {
            self.level(place).is_ok_and(|level| bookmarks.passwords.contains(&password_key(level)))
        };
        let known: Vec<usize> = (0..self.level_count()).filter(is_known).collect();
        self.known.extend(known);
    }
}

/// A password is known under both rulesets or neither.
pub(crate) fn password_key(level: &Level) -> LevelKey {
    LevelKey::of_tiles(level, Ruleset::Ms)
}
