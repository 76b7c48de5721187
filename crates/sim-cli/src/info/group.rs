//! What `info` says of Chickens levels.

use std::fmt;

use chickens_sim::Draft;
use game_files::Chickens;
use serde::Serialize;

use super::field;
use crate::{
    chickens::unreadable,
    wording::{Printable, or_dash, title_width},
};

#[derive(Serialize)]
pub(super) struct GroupInfo {
    title: Option<Printable>,
    author: Option<Printable>,
    locked: bool,
    levels: Vec<LevelInfo>,
}

#[derive(Serialize)]
struct LevelInfo {
    number: usize,
    title: Printable,
    #[serde(flatten)]
    facts: Option<Facts>,
    damage: Option<Printable>,
}

#[derive(Serialize)]
struct Facts {
    width: u16,
    height: u16,
    players: u8,
    goal: &'static str,
    target: Option<u32>,
    time_limit: Option<u32>,
    faults: usize,
}

impl GroupInfo {
    pub(super) fn new(file: &Chickens) -> Self {
        let (group, mut unreadable) = (&file.group, unreadable(file));
        let describe = |(number, draft): (usize, &Draft)| {
            let damage = unreadable.remove(&number);
            let facts = damage.is_none().then(|| Facts::new(draft));
            LevelInfo { number, title: Printable::of(&draft.title), facts, damage }
        };
        Self {
            title: Printable::unless_empty(&group.title),
            author: Printable::unless_empty(&group.author),
            locked: group.lock.is_some(),
            levels: (1..).zip(&group.levels).map(describe).collect(),
        }
    }
}

impl Facts {
    fn new(draft: &Draft) -> Self {
        Self {
            width: draft.grid.size().width(),
            height: draft.grid.size().height(),
            players: draft.players,
            goal: draft.goal.name(),
            target: draft.goal.has_target().then_some(draft.target),
            time_limit: draft.seconds,
            faults: draft.faults().len(),
        }
    }
}

impl fmt::Display for GroupInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        field(f, "Title", self.title.as_ref())?;
        field(f, "Author", self.author.as_ref())?;
        field(f, "Lock", self.locked.then_some("locked against editing"))?;
        field(f, "Levels", Some(self.levels.len()))?;
        let width = title_width(self.levels.iter().map(|level| &level.title));
        let columns = "     Size  Players  Goal       Target  Limit  Faults";
        writeln!(f, "\nLevel  {:width$}  {columns}", "Title")?;
        for LevelInfo { number, title, facts, damage } in &self.levels {
            write!(f, "{number:>5}  {title:width$}  ")?;
            match facts {
                Some(facts) => writeln!(f, "{facts}")?,
                None => writeln!(f, "{}", or_dash(damage.as_ref()))?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Facts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { players, goal, faults, .. } = self;
        let size = format!("{}x{}", self.width, self.height);
        let (target, limit) = (or_dash(self.target), or_dash(self.time_limit));
        write!(f, "{size:>9}  {players:>7}  {goal:9}  {target:>6}  {limit:>5}  {faults:>6}")
    }
}
