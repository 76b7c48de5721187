//! What `info` says of the files that go with sets: zip files, CCX, and unsolvable levels.

use std::fmt;

use game_files::{
    Archive,
    ccx::{LevelNotes, Metadata},
    unsolvable::List,
};
use serde::Serialize;

use super::field;
use crate::{
    Console,
    wording::{Printable, Rules, counted, levels},
};

#[derive(Serialize)]
pub(super) struct ArchiveInfo {
    sets: Vec<Member>,
}

#[derive(Serialize)]
struct Member {
    name: Printable,
    ruleset: Option<Rules>,
    levels: Option<usize>,
    damage: Option<Printable>,
}

impl ArchiveInfo {
    pub(super) fn new(archive: &Archive, console: &mut Console) -> Self {
        /// Any number of DACs may name one large level file, which each would unpack afresh.
        const MOST_OPENED: usize = 100;
        let describe = |(index, name)| {
            let set = (index < MOST_OPENED).then(|| archive.open_set(name)).transpose();
            let opened = set.as_ref().ok().and_then(Option::as_ref);
            console.warn_of(opened.map_or(&[], |set| &set.warnings));
            Member {
                name: Printable::of(name),
                ruleset: opened.map(|set| set.ruleset.into()),
                levels: opened.map(|set| set.entries.len()),
                damage: set.as_ref().err().map(|error| Printable::of(error.cause())),
            }
        };
        Self { sets: archive.sets().enumerate().map(describe).collect() }
    }
}

impl fmt::Display for ArchiveInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        field(f, "Sets", Some(self.sets.len()))?;
        for Member { name, ruleset, levels, damage } in &self.sets {
            match (ruleset.zip(*levels), damage) {
                (Some((rules, count)), _) => {
                    writeln!(f, "  {name}: {}, {rules} rules", counted(count, "level"))?;
                }
                (None, Some(damage)) => writeln!(f, "  {name}: {damage}")?,
                (None, None) => writeln!(f, "  {name}")?,
            }
        }
        Ok(())
    }
}

/// What a CCX says of its set as a whole.
#[derive(Default, Serialize)]
pub(super) struct Credits {
    description: Option<Printable>,
    author: Option<Printable>,
    copyright: Option<Printable>,
}

impl Credits {
    pub(super) fn new(metadata: &Metadata) -> Self {
        let shown = |text: &Option<String>| text.as_ref().map(Printable::of);
        Self {
            description: shown(&metadata.description),
            author: shown(&metadata.author),
            copyright: shown(&metadata.copyright),
        }
    }
}

impl fmt::Display for Credits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        field(f, "Description", self.description.as_ref())?;
        field(f, "Author", self.author.as_ref())?;
        field(f, "Copyright", self.copyright.as_ref())
    }
}

/// Levels are listed by their numbers.
#[derive(Serialize)]
pub(super) struct CcxInfo {
    #[serde(flatten)]
    credits: Credits,
    levels: Vec<u16>,
    with_story: Vec<u16>,
    not_for_ms: Vec<u16>,
    not_for_lynx: Vec<u16>,
}

impl CcxInfo {
    pub(super) fn new(metadata: &Metadata) -> Self {
        let those = |test: fn(&LevelNotes) -> bool| {
            let passing = metadata.levels.iter().filter(|(_, notes)| test(notes));
            passing.map(|(&number, _)| number).collect()
        };
        Self {
            credits: Credits::new(metadata),
            levels: those(|_| true),
            with_story: those(|notes| !notes.prologue.is_empty() || !notes.epilogue.is_empty()),
            not_for_ms: those(|notes| notes.compatibility.ms == Some(false)),
            not_for_lynx: those(|notes| notes.compatibility.lynx == Some(false)),
        }
    }
}

impl fmt::Display for CcxInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.credits.fmt(f)?;
        field(f, "Describes", levels(self.levels.iter().copied()))?;
        field(f, "Story", levels(self.with_story.iter().copied()))?;
        field(f, "Not for MS", levels(self.not_for_ms.iter().copied()))?;
        field(f, "Not for Lynx", levels(self.not_for_lynx.iter().copied()))
    }
}

#[derive(Serialize)]
pub(super) struct UnsolvableInfo {
    levels: Vec<Unsolvable>,
}

#[derive(Serialize)]
struct Unsolvable {
    set: Printable,
    number: u16,
    reason: Option<Printable>,
}

impl UnsolvableInfo {
    pub(super) fn new(list: &List) -> Self {
        let levels = list.iter().map(|(set, listed)| Unsolvable {
            set: Printable::of(set),
            number: listed.number,
            reason: Printable::unless_empty(&listed.reason),
        });
        Self { levels: levels.collect() }
    }
}

impl fmt::Display for UnsolvableInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        field(f, "Levels", Some(self.levels.len()))?;
        self.levels.iter().try_for_each(|Unsolvable { set, number, reason }| match reason {
            Some(reason) => writeln!(f, "  {set}, level {number}: {reason}"),
            None => writeln!(f, "  {set}, level {number}"),
        })
    }
}
