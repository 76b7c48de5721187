//! The groups that can be played, and how far the player has got in each.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use chickens_sim::{Draft, Game, Level};
use core_sim::Replay;
use game_files::{Chickens, printable};
use game_store::{ChickensWin, Play, Store};

use crate::{course::Course, saves::Saves};

#[derive(Resource, Debug)]
pub(crate) struct Library {
    /// Never empty: the built-in groups come first.
    pub(crate) groups: Course<Shelf>,
    /// How many of them are built in.
    campaign_length: usize,
    /// The place of each group that was read from a file.
    places: HashMap<PathBuf, usize>,
    pub(super) trial: Option<Trial>,
}

/// A test or debug run from the construction set. It stands in for the group while it lasts.
#[derive(Debug)]
pub(super) struct Trial {
    shelf: Shelf,
    /// The last win, which goes back to the author and not into the player's saves.
    pub(super) win: Option<Replay<Game>>,
}

/// One group.
pub(crate) type Shelf = Course<Stage>;

#[derive(Debug)]
pub(crate) struct Stage {
    /// Counted from 1.
    pub(crate) number: u16,
    pub(super) title: String,
    pub(super) password: String,
    /// The level, or why it cannot be played.
    pub(super) level: Result<Level, String>,
    /// From best to worst, the clean before the assisted.
    pub(super) wins: Vec<ChickensWin>,
    pub(super) password_given: bool,
}

impl Stage {
    fn new(number: u16, draft: Draft) -> Self {
        let settings = draft.with_grid(default());
        let level = Level::new(draft).map_err(|unplayable| unplayable.to_string());
        Self::named(number, &settings, level)
    }

    fn named(number: u16, draft: &Draft, level: Result<Level, String>) -> Self {
        let (title, password) = (printable(&draft.title).into(), printable(&draft.password).into());
        Self { number, title, password, level, wins: Vec::new(), password_given: false }
    }

    /// Catches up with the store.
    pub(super) fn recall(&mut self, saves: &mut Saves) {
        let Ok(level) = &self.level else { return };
        self.wins = saves.consult(|store| store.chickens_wins(level)).unwrap_or_default();
        let notes = saves.consult(|store| store.chickens_notes(level));
        self.password_given |= notes.is_some_and(|notes| notes.password_given);
    }

    pub(super) fn best(&self, play: Play) -> Option<&ChickensWin> {
        self.wins.iter().find(|win| win.play == play)
    }

    /// Whether it bars the way to the next level.
    pub(crate) fn is_outstanding(&self) -> bool {
        let is_a_task = |level: &Level| level.target().is_some() && level.draft().players == 1;
        self.wins.is_empty() && self.level.as_ref().is_ok_and(is_a_task)
    }
}

impl Shelf {
    /// `None` if there are no levels. It starts at the first that is outstanding.
    fn of(title: &str, drafts: impl IntoIterator<Item = Draft>, saves: &mut Saves) -> Option<Self> {
        let stages = (1..=u16::MAX).zip(drafts).map(|(number, draft)| {
            let mut stage = Stage::new(number, draft);
            stage.recall(saves);
            stage
        });
        let mut shelf = Self::new(printable(title).into(), stages.collect())?;
        shelf.go_to(Stage::is_outstanding);
        Some(shelf)
    }

    /// A group's first level needs no password, nor does one that play has reached.
    pub(super) fn is_open(&self, place: usize) -> bool {
        let (levels, before) = (self.levels(), place.checked_sub(1));
        levels[place].password_given
            || !levels[place].wins.is_empty()
            || before.is_none_or(|before| !levels[before].is_outstanding())
    }
}

impl Library {
    /// The built-in groups, and those in the player's folder.
    pub(crate) fn load(saves: &mut Saves) -> Self {
        let built_in = builtin_levels::chickens::groups().into_iter().filter_map(|group| {
            Shelf::of(&group.title, group.levels.iter().map(|it| it.level.draft().clone()), saves)
        });
        let groups = Course::new(String::new(), built_in.collect()).expect("a built-in group");
        let campaign_length = groups.levels().len();
        let mut library = Self { groups, campaign_length, places: HashMap::new(), trial: None };
        for path in saves.consult(Store::group_files).unwrap_or_default() {
            library.open(&path, saves);
        }
        let mut campaign = library.groups.levels()[..campaign_length].iter();
        let unfinished = campaign.position(|shelf| shelf.current().is_outstanding());
        library.groups.set_place(unfinished.unwrap_or(0));
        library
    }

    /// Adds the group in a file and turns to it, or tells the player why not.
    pub(crate) fn open(&mut self, path: &Path, saves: &mut Saves) -> bool {
        match game_files::open_chickens(path) {
            Ok(file) => self.add(path, file, saves),
            Err(error) => {
                saves.notices.add("This file cannot be opened", [error]);
                false
            }
        }
    }

    /// Adds a group, in place of what its file held before, and turns to it unless it has no levels.
    pub(crate) fn add(&mut self, path: &Path, file: Chickens, saves: &mut Saves) -> bool {
        let Chickens { name, group, warnings, .. } = file;
        saves.notices.add("Not all of this file could be read", warnings);
        let title: &str = if group.title.is_empty() { &name } else { &group.title };
        let Some(added) = Shelf::of(title, group.levels, saves) else {
            let why = format!("{}: there are no levels in it", printable(&name));
            saves.notices.add("This file cannot be opened", [why]);
            return false;
        };
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let end = self.groups.levels().len();
        match *self.places.entry(path).or_insert(end) {
            place if place == end => self.groups.push(added),
            place => {
                self.groups.set_place(place);
                *self.groups.current_mut() = added;
            }
        }
        true
    }

    /// Makes `level`, which has this index in its group, the one that is played.
    pub(crate) fn begin_trial(&mut self, level: Level, index: usize) {
        let number = u16::try_from(index + 1).unwrap_or(u16::MAX);
        let stage = Stage::named(number, level.draft(), Ok(level.clone()));
        self.trial =
            Shelf::new("Test run".into(), vec![stage]).map(|shelf| Trial { shelf, win: None });
    }

    /// Goes back to the groups, and gives the trial's win if it had one.
    pub(crate) fn end_trial(&mut self) -> Option<Replay<Game>> {
        self.trial.take()?.win
    }

    /// Which of the campaign's groups is being played, if one is.
    pub(super) fn campaign_place(&self) -> Option<usize> {
        Some(self.groups.place()).filter(|&it| it < self.campaign_length && self.trial.is_none())
    }

    /// Turns to the campaign's next group, if it has one.
    pub(super) fn go_on_in_the_campaign(&mut self) {
        if let Some(place) = self.campaign_place() {
            self.groups.set_place((place + 1).min(self.campaign_length - 1));
        }
    }

    /// The places of the campaign's groups whose last level has been won.
    pub(super) fn groups_won(&self) -> impl Iterator<Item = usize> {
        let is_won =
            |shelf: &Shelf| shelf.levels().last().is_some_and(|last| !last.wins.is_empty());
        (0..self.campaign_length).filter(move |&place| is_won(&self.groups.levels()[place]))
    }

    pub(crate) fn shelf(&self) -> &Shelf {
        self.trial.as_ref().map_or(self.groups.current(), |trial| &trial.shelf)
    }

    pub(crate) fn shelf_mut(&mut self) -> &mut Shelf {
        self.trial.as_mut().map_or(self.groups.current_mut(), |trial| &mut trial.shelf)
    }
}
