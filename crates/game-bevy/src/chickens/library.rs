//! The groups that can be played, and how far the player has got in each.

use std::path::Path;

use bevy::prelude::*;
use chickens_sim::{Draft, Level};
use game_files::{Chickens, printable};
use game_store::{ChickensWin, Play, Store};

use crate::{course::Course, saves::Saves};

/// Never empty: the built-in groups come first.
#[derive(Resource, Debug)]
pub(crate) struct Library(pub(crate) Course<Shelf>);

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
        let (title, password) = (printable(&draft.title).into(), printable(&draft.password).into());
        let level = match draft.players {
            ..=1 => Level::new(draft).map_err(|unplayable| unplayable.to_string()),
            players => Err(format!("it is for {players} players, and this game seats one")),
        };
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
        self.wins.is_empty() && self.level.as_ref().is_ok_and(|level| level.target().is_some())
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
        let mut library =
            Self(Course::new(String::new(), built_in.collect()).expect("a built-in group"));
        for path in saves.consult(Store::group_files).unwrap_or_default() {
            library.open(&path, saves);
        }
        library.0.go_to(|_| true);
        library
    }

    /// Adds the group in a file and turns to it, or tells the player why not.
    fn open(&mut self, path: &Path, saves: &mut Saves) -> bool {
        match game_files::open_chickens(path) {
            Ok(file) => self.add(file, saves),
            Err(error) => {
                saves.notices.add("This file cannot be opened", [error]);
                false
            }
        }
    }

    /// Adds a group and turns to it, unless it has no levels.
    pub(crate) fn add(&mut self, file: Chickens, saves: &mut Saves) -> bool {
        let Chickens { name, group, warnings, .. } = file;
        saves.notices.add("Not all of this file could be read", warnings);
        let title: &str = if group.title.is_empty() { &name } else { &group.title };
        let Some(added) = Shelf::of(title, group.levels, saves) else {
            let why = format!("{}: there are no levels in it", printable(&name));
            saves.notices.add("This file cannot be opened", [why]);
            return false;
        };
        self.0.push(added);
        true
    }

    pub(crate) fn shelf(&self) -> &Shelf {
        self.0.current()
    }

    pub(crate) fn shelf_mut(&mut self) -> &mut Shelf {
        self.0.current_mut()
    }
}
