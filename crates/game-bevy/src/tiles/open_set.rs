use bevy::prelude::*;
use game_files::{Entry, Set, printable};
use tile_core::{Level, Ruleset};

use crate::course::Course;

/// The set that is being played, and by which rules.
#[derive(Resource, Debug)]
pub(crate) struct OpenSet {
    pub(crate) course: Course<Stage>,
    pub(crate) ruleset: Ruleset,
    /// Whether the Lynx rules, whenever they are chosen, are pedantic.
    pedantic: bool,
}

/// A level, with its text made fit to show.
#[derive(Debug)]
pub(crate) struct Stage {
    pub(crate) number: u16,
    pub(super) title: String,
    pub(super) byline: String,
    pub(super) hint: String,
    /// Whether a win here ends the set (F8.4).
    pub(super) is_final: bool,
    /// The level, or a message that names the file and says why there is none.
    pub(crate) level: Result<Level, String>,
}

impl OpenSet {
    /// `None` if the set has no levels. Without a `ruleset` it is played by its own.
    pub(crate) fn new(set: &Set, ruleset: Option<Ruleset>, pedantic: bool) -> Option<Self> {
        let stage = |(place, entry): (usize, &Entry)| {
            let author = set.author(entry).map(|author| format!("by {}", printable(author)));
            let password =
                entry.password.map(|word| format!("password {}", printable(&word.to_string())));
            let hint = entry.level.as_ref().map_or("", |level| &level.hint);
            Stage {
                number: entry.number,
                title: printable(&entry.title).into(),
                byline: author.into_iter().chain(password).collect::<Vec<_>>().join(" · "),
                hint: printable(hint).into(),
                is_final: set.is_final(place),
                level: entry.level.clone().map_err(|error| error.to_string()),
            }
        };
        let stages = set.entries.iter().enumerate().map(stage).collect();
        let course = Course::new(printable(&set.name).into(), stages)?;
        Some(Self { course, ruleset: ruleset.unwrap_or(set.ruleset), pedantic })
    }

    pub(super) fn is_pedantic(&self) -> bool {
        self.pedantic && self.ruleset == Ruleset::Lynx
    }

    pub(super) fn rules_name(&self) -> String {
        if self.is_pedantic() { "Pedantic Lynx".into() } else { self.ruleset.to_string() }
    }

    pub(super) const fn switch_ruleset(&mut self) {
        self.ruleset = match self.ruleset {
            Ruleset::Ms => Ruleset::Lynx,
            Ruleset::Lynx => Ruleset::Ms,
        };
    }
}
