//! The tile game's screen.

mod board;
mod controls;
mod flow;
mod open_set;
mod panel;
mod play;

use bevy::prelude::*;
pub(crate) use open_set::OpenSet;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((flow::plugin, controls::plugin, play::plugin, board::plugin, panel::plugin));
}
