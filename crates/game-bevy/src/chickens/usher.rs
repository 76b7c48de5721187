//! Sending a level to the screen that it is for.

use bevy::prelude::*;
use chickens_sim::{Goal, Level};

use super::{party::Venue, sandbox::Circuits};
use crate::{course::Course, screen::Screen};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Game,
    Party,
    Circuit,
}

impl Kind {
    /// A debug run has the goal of a sandbox, but is played as its level would be.
    fn of(level: &Level) -> Self {
        match (level.draft().goal, level.draft().players) {
            (Goal::Sandbox, _) => Self::Circuit,
            (goal, 2..) if goal == level.goal() => Self::Party,
            _ => Self::Game,
        }
    }
}

/// Opens the lobby or the sandbox if `level` is for either, with those of its `group` that are
/// too, and says whether it did.
pub(crate) fn divert<'a>(
    level: &Level,
    (name, group): (&str, impl Iterator<Item = &'a Level>),
    way_out: Screen,
    commands: &mut Commands,
) -> bool {
    let kind = Kind::of(level);
    let levels = || {
        let levels: Vec<_> = group.filter(|it| Kind::of(it) == kind).cloned().collect();
        (levels.iter().position(|it| it.digest() == level.digest()).unwrap_or(0), levels)
    };
    match kind {
        Kind::Game => return false,
        Kind::Party => {
            let (place, levels) = levels();
            let mut own = Course::new(name.into(), levels);
            if let Some(own) = &mut own {
                own.set_place(place);
            }
            commands.insert_resource(Venue::new(own, way_out));
        }
        Kind::Circuit => {
            let (place, levels) = levels();
            if let Some(it) = Circuits::new(levels, place, way_out) {
                commands.insert_resource(it);
            }
        }
    }
    true
}
