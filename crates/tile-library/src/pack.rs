use std::{
    collections::{BTreeMap, BTreeSet},
    path::{self, Path, PathBuf},
};

use game_files::{Entry, Set, printable, unsolvable};
use game_store::{Bookmark, Source};
use tile_core::{Level, Ruleset};

use crate::{
    Best,
    reload::{Changes, Stamps, stamp},
};

/// One file of levels with all the DACs that name it, and the player's place in it.
#[derive(Clone, Debug)]
pub struct Pack {
    name: String,
    /// Never empty. They have the same levels, but for `fixlynx`. The first was opened last.
    editions: Vec<Edition>,
    ruleset: Ruleset,
    pub(crate) place: usize,
    /// Why levels are listed as unsolvable (F6), by place.
    pub(crate) unsolvable: BTreeMap<usize, String>,
    /// The best win at each place, for the rulesets that have been recalled.
    pub(crate) records: BTreeMap<Ruleset, Vec<Option<Best>>>,
    pub(crate) asks_passwords: bool,
    /// The places whose password is known.
    pub(crate) known: BTreeSet<usize>,
    /// The failures that count towards an offer to skip (F8.3).
    pub(crate) failures: u8,
    pub(crate) changes: Changes,
}

#[derive(Clone, Debug)]
struct Edition {
    /// The file that opens it, unless it is built in.
    path: Option<PathBuf>,
    set: Set,
    /// Its files as they were when it was read.
    stamps: Option<Stamps>,
}

impl Edition {
    fn new(path: Option<PathBuf>, set: Set) -> Self {
        let edition = Self { path, set, stamps: None };
        Self { stamps: edition.stamps_now(), ..edition }
    }

    /// `None` if it is built in, or a file is missing, as one is for a moment when it is replaced.
    fn stamps_now(&self) -> Option<Stamps> {
        [self.path.as_ref()?, &self.set.level_file].into_iter().map(|path| stamp(path)).collect()
    }
}

/// What there is to show of a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// Its number in the set.
    pub number: u16,
    /// Its title.
    pub title: String,
    /// Who made it, if that is known.
    pub author: Option<String>,
    /// Its password.
    pub password: Option<String>,
    /// Its hint, or nothing.
    pub hint: String,
    /// Its time limit in seconds, if it has one.
    pub time_limit: Option<u16>,
    /// The player's best, under the pack's present rules.
    pub best: Option<Best>,
    /// Whether a win here ends the set (F8.4).
    pub is_final: bool,
    /// Whether it may be played. A front end shows only the number of one that may not (F8.5).
    pub is_open: bool,
}

impl Pack {
    /// A pack that comes from no file. `None` if it has no levels.
    pub fn built_in(set: Set) -> Option<Self> {
        Self::new(&set.name.clone(), Edition::new(None, set))
    }

    pub(crate) fn of_file(
        path: &Path,
        mut set: Set,
        unsolvable: &[unsolvable::List],
    ) -> Option<Self> {
        let listed = |(place, entry)| {
            let listed = unsolvable.iter().find_map(|list| list.find(&set, entry))?;
            Some((place, printable(&listed.reason).into()))
        };
        let unsolvable = set.entries.iter().enumerate().filter_map(listed).collect();
        // A large collection should not keep every level three times over.
        set.dat = None;
        set.entries.iter_mut().for_each(|entry| entry.record = None);
        set.level_file =
            set.level_file.canonicalize().unwrap_or_else(|_| absolute(&set.level_file));
        let name = set.level_file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let pack = Self::new(&name, Edition::new(Some(absolute(path)), set))?;
        Some(Self { unsolvable, ..pack })
    }

    fn new(name: &str, edition: Edition) -> Option<Self> {
        (!edition.set.entries.is_empty()).then(|| Self {
            name: printable(name).into(),
            ruleset: edition.set.ruleset,
            editions: vec![edition],
            place: 0,
            unsolvable: BTreeMap::new(),
            records: BTreeMap::new(),
            asks_passwords: false,
            known: BTreeSet::new(),
            failures: 0,
            changes: Changes::default(),
        })
    }

    /// What players call it: the name of its level file, less the ending.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What its CCX says that it is.
    pub fn description(&self) -> Option<String> {
        Some(printable(self.set().metadata.as_ref()?.description.as_ref()?).into())
    }

    /// The rules that it is being played by.
    pub const fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// Changes them. [`recall`](Self::recall) then brings in their records.
    pub const fn set_ruleset(&mut self, ruleset: Ruleset) {
        self.ruleset = ruleset;
    }

    /// The set as it is under those rules: as the DAC for them has it, if there is one.
    pub fn set(&self) -> &Set {
        &self.edition().set
    }

    /// How many levels it has, damaged ones included. Never none.
    pub fn level_count(&self) -> usize {
        self.set().entries.len()
    }

    /// The place of the level that the player is at, counted from 0.
    pub const fn place(&self) -> usize {
        self.place
    }

    /// The level at a place.
    ///
    /// # Errors
    /// If it is damaged.
    pub fn level(&self, place: usize) -> Result<&Level, &game_files::Error> {
        self.entry(place).level.as_ref()
    }

    /// Every level that is whole.
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.set().entries.iter().filter_map(|entry| entry.level.as_ref().ok())
    }

    /// What to show of the level at a place.
    pub fn card(&self, place: usize) -> Card {
        let (entry, level) = (self.entry(place), self.level(place).ok());
        let shown = |text: &str| printable(text).trim().to_owned();
        Card {
            number: entry.number,
            title: shown(&entry.title),
            author: self.set().author(entry).map(shown),
            password: entry.password.map(|password| shown(&password.to_string())),
            hint: level.map(|level| shown(&level.hint)).unwrap_or_default(),
            time_limit: level.map(|level| level.time_limit).filter(|&limit| limit > 0),
            best: self.best(place),
            is_final: self.set().is_final(place),
            is_open: self.is_open(place),
        }
    }

    /// Why the level at a place may be a waste of the player's time (F3.2, F6.2).
    pub fn warning(&self, place: usize, pedantic: bool) -> Option<String> {
        if let Some(reason) = self.unsolvable.get(&place) {
            return Some(format!("This level is listed as unsolvable. {reason}").trim().into());
        }
        let metadata = self.set().metadata.as_ref()?;
        let works = metadata.works_under(self.entry(place).number, self.ruleset, pedantic)?;
        let mode = if pedantic && self.ruleset == Ruleset::Lynx { "pedantic " } else { "" };
        (!works).then(|| format!("This level was not made for the {mode}{} rules.", self.ruleset))
    }

    /// A place past the end means the last level.
    pub(crate) fn entry(&self, place: usize) -> &Entry {
        &self.set().entries[place.min(self.level_count() - 1)]
    }

    fn edition(&self) -> &Edition {
        self.edition_for(self.ruleset)
    }

    fn edition_for(&self, ruleset: Ruleset) -> &Edition {
        let is_meant = |edition: &&Edition| edition.set.settings.ruleset == Some(ruleset);
        self.editions.iter().find(is_meant).unwrap_or(&self.editions[0])
    }

    /// The levels that are whole, with their places, as they are under these rules.
    pub(crate) fn levels_under(&self, ruleset: Ruleset) -> Vec<(usize, &Level)> {
        let entries = self.edition_for(ruleset).set.entries.iter().enumerate();
        entries.filter_map(|(place, entry)| Some((place, entry.level.as_ref().ok()?))).collect()
    }

    /// The files that open it.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.editions.iter().filter_map(|edition| edition.path.as_deref())
    }

    pub(crate) fn stamps_now(&self) -> Option<Stamps> {
        self.edition().stamps_now()
    }

    /// Notes that the files have been read as they are `now`, and says whether that is a change.
    pub(crate) fn restamp(&mut self, now: Stamps) -> bool {
        let is_changed = self.edition().stamps != Some(now);
        for edition in self.editions.iter_mut().filter(|_| is_changed) {
            edition.stamps = edition.stamps_now();
        }
        is_changed
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.editions[0].path.is_none()
    }

    /// Whether the two are of the same file of levels.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.set().level_file == other.set().level_file
    }

    /// Takes in another pack's ways of opening the same levels, after its own.
    pub(crate) fn absorb(&mut self, other: Self) {
        let count = self.level_count();
        for edition in other.editions {
            let is_new = self.editions.iter().all(|kept| kept.path != edition.path);
            // A file that has changed on the disk leaves older editions out of date.
            if is_new && edition.set.entries.len() == count {
                self.editions.push(edition);
            }
        }
        self.unsolvable.extend(other.unsolvable);
    }

    pub(crate) fn bookmark(&self, place: usize) -> Option<Bookmark> {
        let (source, level) = (self.source(self.edition())?, self.entry(place).number);
        Some(Bookmark { source, level, ruleset: self.ruleset })
    }

    pub(crate) fn is_marked_by(&self, bookmark: &Bookmark) -> bool {
        self.editions.iter().any(|edition| self.source(edition).as_ref() == Some(&bookmark.source))
    }

    fn source(&self, edition: &Edition) -> Option<Source> {
        match &edition.path {
            Some(path) => path.to_str().map(|path| Source::File(path.into())),
            None => Some(Source::BuiltIn(self.name.clone())),
        }
    }
}

fn absolute(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.into())
}
