//! What `info` says of a set of tile levels.

use std::fmt;

use game_files::{Entry, Set};
use serde::Serialize;

use super::{extras::Credits, field};
use crate::wording::{Printable, Rules, or_dash, title_width};

#[derive(Serialize)]
pub(super) struct SetInfo {
    level_file: Printable,
    ruleset: Rules,
    #[serde(flatten)]
    credits: Credits,
    last_level: Option<u16>,
    use_passwords: bool,
    fix_lynx: bool,
    levels: Vec<LevelInfo>,
}

#[derive(Serialize)]
struct LevelInfo {
    number: u16,
    title: Printable,
    password: Option<Printable>,
    time_limit: Option<u16>,
    chips: Option<u16>,
    author: Option<Printable>,
    damage: Option<Printable>,
}

impl SetInfo {
    pub(super) fn new(set: &Set) -> Self {
        Self {
            level_file: Printable::path(&set.level_file),
            ruleset: set.ruleset.into(),
            credits: set.metadata.as_ref().map(Credits::new).unwrap_or_default(),
            last_level: set.settings.last_level,
            use_passwords: set.settings.use_passwords,
            fix_lynx: set.settings.fix_lynx,
            levels: set.entries.iter().map(|entry| LevelInfo::new(set, entry)).collect(),
        }
    }
}

impl LevelInfo {
    fn new(set: &Set, entry: &Entry) -> Self {
        let level = entry.level.as_ref();
        Self {
            number: entry.number,
            title: Printable::of(&entry.title),
            password: entry.password.map(Printable::of),
            time_limit: level.ok().map(|level| level.time_limit).filter(|&limit| limit > 0),
            chips: level.ok().map(|level| level.chips_needed),
            author: set.author(entry).map(Printable::of),
            damage: level.err().map(|error| Printable::of(error.cause())),
        }
    }
}

impl fmt::Display for SetInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        field(f, "Level file", Some(&self.level_file))?;
        field(f, "Rules", Some(self.ruleset))?;
        self.credits.fmt(f)?;
        field(f, "Levels", Some(self.levels.len()))?;
        field(f, "Last level", self.last_level)?;
        field(f, "Passwords", (!self.use_passwords).then_some("not needed"))?;
        field(f, "fixlynx", self.fix_lynx.then_some("yes"))?;
        let width = title_width(self.levels.iter().map(|level| &level.title));
        writeln!(f, "\nLevel  {:width$}  Password  Limit  Chips  Author", "Title")?;
        for LevelInfo { number, title, password, time_limit, chips, author, damage } in &self.levels
        {
            write!(f, "{number:>5}  {title:width$}  {:8}", or_dash(password.as_ref()))?;
            if let Some(damage) = damage {
                writeln!(f, "  {damage}")?;
            } else {
                let (limit, chips) = (or_dash(*time_limit), or_dash(*chips));
                writeln!(f, "  {limit:>5}  {chips:>5}  {}", or_dash(author.as_ref()))?;
            }
        }
        Ok(())
    }
}
