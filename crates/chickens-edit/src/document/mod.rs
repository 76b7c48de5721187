//! A group of levels that is being edited.

mod history;
mod levels;

use chickens_sim::{Block, Corner, Diagonal, Draft, Game, Grid, Group, Lock, Pos, Size, Title};
use core_sim::Replay;
pub(crate) use history::Mark;

use self::history::{Change, History};
use crate::{Refusal, Sheet};

/// A group of at least one level, of which one is on show, and every edit since it was opened.
///
/// Edits change the level on show. They gather in a step, which one [`undo`](Self::undo) takes
/// back, from [`begin`](Self::begin) until [`end`](Self::end). The history has no limit, and holds
/// only what each step changed.
#[derive(Clone, Debug)]
pub struct Document {
    heading: Heading,
    sheets: Vec<Sheet>,
    current: usize,
    history: History,
    /// The revision that was last saved or opened, if there is one.
    saved: Option<u64>,
}

/// All of a group but its levels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heading {
    /// Its name, or nothing.
    pub title: Title,
    /// Who made it, or nothing.
    pub author: Title,
    /// What others must get past to edit it.
    pub lock: Option<Lock>,
}

/// One empty level.
impl Default for Document {
    fn default() -> Self {
        Group::default().into()
    }
}

/// A group with no levels gets an empty one.
impl From<Group> for Document {
    fn from(group: Group) -> Self {
        let Group { title, author, lock, mut levels, mut replays, .. } = group;
        levels.resize_with(levels.len().max(1), Draft::default);
        let sheets = (0..).zip(levels).map(|(n, draft)| Sheet::new(draft, replays.remove(&n)));
        Self {
            heading: Heading { title, author, lock },
            sheets: sheets.collect(),
            current: 0,
            history: History::default(),
            saved: Some(0),
        }
    }
}

impl Document {
    /// A copy of the whole group, to save.
    pub fn to_group(&self) -> Group {
        let mut group = Group::default();
        Heading { title: group.title, author: group.author, lock: group.lock } =
            self.heading.clone();
        for (level, sheet) in self.sheets.iter().enumerate() {
            group.levels.push(sheet.draft().clone());
            group.replays.extend(sheet.replay().map(|replay| (level, replay.clone())));
        }
        group
    }

    /// Whether it differs from what was last saved or opened.
    pub fn is_modified(&self) -> bool {
        self.saved != Some(self.revision())
    }

    /// Says whether it is now just what its file has. Work that was recovered is not.
    pub fn set_saved(&mut self, is_saved: bool) {
        self.end();
        self.saved = is_saved.then(|| self.revision());
    }

    /// The group's title, author and lock.
    pub const fn heading(&self) -> &Heading {
        &self.heading
    }

    /// Changes the group's title, author and lock.
    pub fn set_heading(&mut self, heading: Heading) {
        if heading != self.heading {
            self.make(Change::Heading(heading.into()));
        }
    }

    /// The level on show.
    pub fn sheet(&self) -> &Sheet {
        &self.sheets[self.current]
    }

    /// The blocks of the level on show.
    pub fn grid(&self) -> &Grid {
        &self.sheet().draft().grid
    }

    /// Puts `block` at `pos` just as it is, or empties the square.
    ///
    /// # Errors
    /// If `pos` is outside the level.
    pub fn set_block(&mut self, pos: Pos, block: Option<Block>) -> Result<(), Refusal> {
        if !self.grid().size().contains(pos) {
            return Err(Refusal::Outside);
        }
        if self.grid().get(pos) != block.as_ref() {
            self.make(Change::Block(self.current, pos, block));
        }
        Ok(())
    }

    pub(crate) fn erase(&mut self, pos: Pos) {
        if self.grid().get(pos).is_some() {
            self.make(Change::Block(self.current, pos, None));
        }
    }

    /// Puts `diagonal` on top at `corner`, if two cross there (C2.4).
    pub fn set_on_top(&mut self, corner: Corner, diagonal: Diagonal) {
        if self.grid().on_top(corner) != diagonal && self.grid().is_crossing(corner) {
            self.make(Change::Corner(self.current, corner, diagonal));
        }
    }

    /// Gives the level the settings of `settings`, but for its grid and its number of players,
    /// which [`resize`](Self::resize) and [`set_players`](Self::set_players) change.
    pub fn set_settings(&mut self, settings: &Draft) {
        let present = self.sheet().settings();
        let mut wanted = settings.with_grid(present.grid.clone());
        wanted.players = present.players;
        if wanted != present {
            self.make(Change::Settings(self.current, wanted.into()));
        }
    }

    /// Changes the level's size, keeping its top left corner. Undoing brings back what is cut off.
    pub fn resize(&mut self, size: Size) {
        let grid = self.grid();
        if size == grid.size() {
            return;
        }
        let is_cut = |corner: &Corner| {
            !size.contains(Pos::new(corner.south_east_of.x + 1, corner.south_east_of.y + 1))
        };
        let (level, falling) = (self.current, Diagonal::Falling);
        let changes: Vec<_> = (grid.beyond(size).map(|pos| Change::Block(level, pos, None)))
            .chain(
                grid.rising_corners().filter(is_cut).map(|it| Change::Corner(level, it, falling)),
            )
            .chain([Change::Size(level, size)])
            .collect();
        for change in changes {
            self.make(change);
        }
        let mut settings = self.sheet().settings();
        settings.flyby.retain(|point| size.contains(point.at));
        self.set_settings(&settings);
    }

    /// Keeps `replay` as the level's proof, or drops the one that it has.
    pub fn set_replay(&mut self, replay: Option<Replay<Game>>) {
        if self.sheet().replay() != replay.as_ref() {
            self.make(Change::Replay(self.current, replay.into()));
        }
    }

    /// Plays the replay of the level at this index, unless its [proof](Sheet::proof) is known.
    /// That costs a whole game, so it is for when the editing pauses.
    pub fn try_proof(&mut self, level: usize) {
        if let Some(sheet) = self.sheets.get_mut(level) {
            sheet.try_proof();
        }
    }
}
