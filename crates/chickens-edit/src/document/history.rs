//! Changes that undo themselves, and the steps that they make up.

use std::mem;

use chickens_sim::{Block, Corner, Diagonal, Draft, Game, Pos, Size};
use core_sim::Replay;

use super::{Document, Heading};
use crate::Sheet;

/// Holds what the document does not have at the moment. Applying it exchanges that with what the
/// document has, so the same value serves to do, to undo and to redo.
#[derive(Clone, Debug)]
pub(super) enum Change {
    Block(usize, Pos, Option<Block>),
    Corner(usize, Corner, Diagonal),
    Settings(usize, Box<Draft>),
    Size(usize, Size),
    Replay(usize, Box<Option<Replay<Game>>>),
    /// A level to put in at this index, or none to take that one out.
    Level(usize, Option<Box<Sheet>>),
    Move {
        from: usize,
        to: usize,
    },
    Heading(Box<Heading>),
}

/// What one undo takes back.
#[derive(Clone, Debug)]
pub(super) struct Step {
    name: &'static str,
    changes: Vec<Change>,
    /// The level on show before it, and after it.
    levels: [usize; 2],
    /// The document's revision once it is done.
    revision: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// The step that edits are being added to.
    open: Option<Step>,
    /// The last revision to have been given out.
    latest: u64,
}

/// A point within the open step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark(usize);

impl Document {
    /// Ends the open step, and starts one that the next edits are part of.
    pub fn begin(&mut self, name: &'static str) {
        self.end();
        let (levels, revision) = ([self.current; 2], self.revision());
        self.history.open = Some(Step { name, changes: Vec::new(), levels, revision });
    }

    /// Goes on with the open step if it has this name, as a form does while a value is typed or
    /// dragged, and otherwise [begins](Self::begin) one.
    pub fn resume(&mut self, name: &'static str) {
        if self.history.open.as_ref().is_none_or(|step| step.name != name) {
            self.begin(name);
        }
    }

    /// Ends the open step. One that changed nothing leaves no trace.
    pub fn end(&mut self) {
        if let Some(mut step) = self.history.open.take().filter(|step| !step.changes.is_empty()) {
            step.levels[1] = self.current;
            self.history.done.push(step);
            self.history.undone.clear();
        }
    }

    /// Takes back the open step.
    pub fn cancel(&mut self) {
        self.roll_back(Mark(0));
        self.history.open = None;
    }

    /// Takes back the last step, turns to its level and gives its name.
    pub fn undo(&mut self) -> Option<&'static str> {
        self.end();
        let mut step = self.history.done.pop()?;
        step.changes.iter_mut().rev().for_each(|change| self.apply(change));
        self.current = step.levels[0];
        Some(self.history.undone.push_mut(step).name)
    }

    /// Makes the last undone step again, turns to its level and gives its name.
    pub fn redo(&mut self) -> Option<&'static str> {
        self.end();
        let mut step = self.history.undone.pop()?;
        step.changes.iter_mut().for_each(|change| self.apply(change));
        self.current = step.levels[1];
        Some(self.history.done.push_mut(step).name)
    }

    /// The name of the step that [`undo`](Self::undo) would take back.
    pub fn undo_name(&self) -> Option<&'static str> {
        self.last_step().map(|step| step.name)
    }

    /// The name of the step that [`redo`](Self::redo) would make.
    pub fn redo_name(&self) -> Option<&'static str> {
        let step = self.history.undone.last().filter(|_| self.step_in_progress().is_none());
        step.map(|step| step.name)
    }

    /// A number that differs after every edit, and comes back when the edit is undone.
    pub fn revision(&self) -> u64 {
        self.last_step().map_or(0, |step| step.revision)
    }

    fn step_in_progress(&self) -> Option<&Step> {
        self.history.open.as_ref().filter(|step| !step.changes.is_empty())
    }

    fn last_step(&self) -> Option<&Step> {
        self.step_in_progress().or(self.history.done.last())
    }

    pub(crate) fn mark(&self) -> Mark {
        Mark(self.history.open.as_ref().map_or(0, |step| step.changes.len()))
    }

    /// Takes back what the open step has done since `mark`.
    pub(crate) fn roll_back(&mut self, Mark(kept): Mark) {
        let Some(step) = self.history.open.as_mut().filter(|step| step.changes.len() > kept) else {
            return;
        };
        self.history.latest += 1;
        step.revision = self.history.latest;
        for mut change in step.changes.split_off(kept).into_iter().rev() {
            self.apply(&mut change);
        }
    }

    /// Makes `change` as part of the open step.
    pub(super) fn make(&mut self, mut change: Change) {
        if self.history.open.is_none() {
            self.begin("Edit");
        }
        self.apply(&mut change);
        self.history.latest += 1;
        if let Some(step) = &mut self.history.open {
            step.changes.push(change);
            step.revision = self.history.latest;
        }
    }

    fn apply(&mut self, change: &mut Change) {
        let sheets = &mut self.sheets;
        match change {
            Change::Block(level, pos, block) => sheets[*level].swap_block(*pos, block),
            Change::Corner(level, corner, on_top) => sheets[*level].swap_corner(*corner, on_top),
            Change::Settings(level, settings) => sheets[*level].swap_settings(settings),
            Change::Size(level, size) => sheets[*level].swap_size(size),
            Change::Replay(level, replay) => sheets[*level].swap_replay(replay),
            Change::Level(level, held) => match held.take() {
                Some(sheet) => sheets.insert(*level, *sheet),
                None => *held = Some(sheets.remove(*level).into()),
            },
            Change::Move { from, to } => {
                let sheet = sheets.remove(*from);
                sheets.insert(*to, sheet);
                mem::swap(from, to);
            }
            Change::Heading(heading) => mem::swap(&mut self.heading, heading),
        }
        self.current = self.current.min(self.sheets.len() - 1);
    }
}
