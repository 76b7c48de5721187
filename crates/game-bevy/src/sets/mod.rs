//! The tile game's library: every set that the player has, and the screen that shows them.

mod cards;
mod errand;
mod reload;
mod screen;
mod search;
mod stock;
mod transfer;

use bevy::prelude::*;
pub(crate) use cards::mark;
pub(crate) use reload::LevelChanged;
pub(crate) use stock::{Installed, Sets};
use tile_core::Ruleset;
pub(crate) use transfer::Import;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        stock::plugin,
        reload::plugin,
        screen::plugin,
        cards::plugin,
        search::plugin,
        transfer::plugin,
    ));
}

/// The [`Action`](crate::action::Action)s of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    /// Take the set at this place in hand.
    Choose(usize),
    /// Show the sets from this place on.
    Scroll(usize),
    Search,
    MoreSets,
    ImportFromTileWorld,
    Export,
    SaveExportAs,
}

/// The rules that one key changes to.
pub(crate) const fn other(ruleset: Ruleset) -> Ruleset {
    match ruleset {
        Ruleset::Ms => Ruleset::Lynx,
        Ruleset::Lynx => Ruleset::Ms,
    }
}

/// With a comma between the thousands.
pub(crate) fn points(score: u64) -> String {
    match score {
        ..1000 => score.to_string(),
        _ => format!("{},{:03}", points(score / 1000), score % 1000),
    }
}
