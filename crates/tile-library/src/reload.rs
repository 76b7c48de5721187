//! Following a set whose file is being edited.

use std::{fmt, fs, path::Path, time::SystemTime};

use game_files::{Warning, printable};
use game_store::{Error, LevelKey, Store, TileWin};
use tile_core::{Level, Ruleset};

use crate::{Pack, TileWorld};

/// When each of a pack's files was written, and its size.
pub(crate) type Stamps = Vec<(SystemTime, u64)>;

/// What a pack knows of the changes to its files.
#[derive(Clone, Debug, Default)]
pub(crate) struct Changes {
    /// The files as they were at the last look.
    seen: Option<Stamps>,
    /// Earlier forms of its levels, whose wins a later edit may mend, each with its place now.
    superseded: Vec<(Ruleset, usize, Level)>,
}

/// What came of reading a set again.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Reload {
    /// The numbers of the levels that are new, or that play differently under either ruleset.
    pub changed: Vec<u16>,
    /// How many stored solutions still win on those, and are now theirs too.
    pub kept: usize,
    /// The stored solutions that do not.
    pub broken: Vec<Broken>,
    /// What is wrong with the files now.
    pub warnings: Vec<Warning>,
    /// What could not be read from the store, or saved to it.
    pub trouble: Vec<Error>,
}

/// A level whose best solution no longer wins. It prints as a line that says why.
#[derive(Debug)]
#[non_exhaustive]
pub struct Broken {
    /// The level's number.
    pub number: u16,
    /// Its title.
    pub title: String,
    /// The solution's rules.
    pub ruleset: Ruleset,
    why: String,
}

impl fmt::Display for Broken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, title, ruleset, why } = self;
        write!(f, "Level {number}, {title}, under {ruleset}: {why}")
    }
}

/// That of the zip file, for a path that goes on inside one.
pub(crate) fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let file =
        path.ancestors().find_map(|it| fs::metadata(it).ok()).filter(fs::Metadata::is_file)?;
    Some((file.modified().ok()?, file.len()))
}

impl Pack {
    /// Reads the pack again if its files have changed, and have then stayed as they are since the
    /// last call, so that one that is half written is left alone. The player stays at the level.
    ///
    /// The stored wins of each changed level are played on its new form, and its work in the route
    /// lab is copied there. Nothing is taken from the old form.
    ///
    /// # Errors
    /// Once for each change that leaves the files unreadable. The pack then stays as it was.
    pub fn reload(
        &mut self,
        store: Option<&Store>,
        tile_world: &TileWorld,
    ) -> Result<Option<Reload>, game_files::Error> {
        let now = self.stamps_now();
        let is_steady = std::mem::replace(&mut self.changes.seen, now.clone()) == now;
        if !is_steady || now.is_none_or(|now| !self.restamp(now)) {
            return Ok(None);
        }
        let (mut fresh, mut reload) = (None::<Self>, Reload::default());
        for path in self.paths() {
            let found =
                crate::open(path, game_files::open(path)?, Some(self.ruleset()), tile_world)?;
            reload.warnings.extend(found.warnings);
            for pack in found.packs.into_iter().filter(|pack| pack.is_same(self)) {
                match &mut fresh {
                    Some(fresh) => fresh.absorb(pack),
                    None => fresh = Some(pack),
                }
            }
        }
        let Some(mut fresh) = fresh else { return Ok(None) };
        let moved = |place| self.heir(place, &fresh);
        let (place, known) = (moved(self.place), self.known.iter().filter_map(|&it| moved(it)));
        let known = known.collect();
        let mut superseded = self.changes.superseded.clone();
        superseded.retain_mut(|(_, place, _)| moved(*place).map(|new| *place = new).is_some());
        for ruleset in Ruleset::ALL {
            let [old, new] = [&*self, &fresh].map(|pack| pack.levels_under(ruleset));
            let key = |level: &Level| LevelKey::of_tiles(level, ruleset);
            let old_keys: Vec<_> = old.iter().map(|(_, level)| key(level)).collect();
            for &(place, level) in new.iter().filter(|(_, level)| !old_keys.contains(&key(level))) {
                reload.changed.push(level.number);
                let before = old.iter().filter(|&&(old, _)| moved(old) == Some(place));
                superseded.extend(before.map(|&(_, level)| (ruleset, place, level.clone())));
                let forms = superseded.iter().rev().filter(|it| (it.0, it.1) == (ruleset, place));
                let forms: Vec<_> = forms.map(|(.., level)| level).collect();
                let inherited = store.map(|store| reload.inherit(store, ruleset, &forms, level));
                reload.trouble.extend(inherited.and_then(Result::err));
            }
        }
        reload.changed.sort_unstable();
        reload.changed.dedup();
        fresh.place = place.unwrap_or(self.place).min(fresh.level_count() - 1);
        (fresh.known, fresh.asks_passwords) = (known, self.asks_passwords);
        fresh.changes.superseded = superseded;
        *self = fresh;
        reload.trouble.extend(store.and_then(|store| self.recall(store).err()));
        Ok(Some(reload))
    }

    /// The place in `fresh` of the level at `place`: that of its title, or failing that its number.
    fn heir(&self, place: usize, fresh: &Self) -> Option<usize> {
        let (old, entries) = (self.entry(place), &fresh.set().entries);
        let mut namesakes = entries.iter().enumerate().filter(|(_, it)| it.title == old.title);
        match (namesakes.next(), namesakes.next()) {
            (Some((only, _)), None) => Some(only),
            _ => entries.iter().position(|it| it.number == old.number),
        }
    }
}

impl Reload {
    /// Gives `level` what its earlier `forms` have, of which the latest comes first.
    fn inherit(
        &mut self,
        store: &Store,
        ruleset: Ruleset,
        forms: &[&Level],
        level: &Level,
    ) -> Result<(), Error> {
        let mut wins: Vec<TileWin> = Vec::new();
        for form in forms {
            for win in store.tile_wins(form, ruleset)? {
                let is_known = |it: &TileWin| it.solution.moves == win.solution.moves;
                wins.extend((!wins.iter().any(is_known)).then_some(win));
            }
        }
        for (rank, win) in wins.iter().enumerate() {
            match store.record_tile_win(level, ruleset, &win.solution, win.play) {
                Ok(_) => self.kept += 1,
                Err(Error::NotAWin { cause }) if rank == 0 => self.broken.push(Broken {
                    number: level.number,
                    title: printable(&level.title).into(),
                    ruleset,
                    why: cause.clone(),
                }),
                Err(Error::NotAWin { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        let own = store.notebook(level, ruleset)?;
        match forms.first().map(|form| store.notebook(form, ruleset)).transpose()? {
            Some(work) if !work.branches.is_empty() && work != own => {
                // What this form had before, if it is one that has come back, is kept too.
                store.save_notebook(level, ruleset, &work, &work)
            }
            _ => Ok(()),
        }
    }
}
