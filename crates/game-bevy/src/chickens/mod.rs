//! The screens of Chickens: its level browser, and the game.

mod board;
mod browser;
mod camera;
mod cinema;
mod controls;
mod flow;
mod hearing;
mod library;
mod notes;
mod overview;
mod panel;
mod password;
mod play;
mod programme;
mod results;
mod strip;

use bevy::prelude::*;
pub(crate) use library::{Library, Shelf};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((browser::plugin, password::plugin, programme::plugin, cinema::plugin))
        .add_plugins((flow::plugin, results::plugin, controls::plugin, notes::plugin, play::plugin))
        .add_plugins((camera::plugin, board::plugin, hearing::plugin))
        .add_plugins((panel::plugin, overview::plugin, strip::plugin));
}

/// Minutes and seconds, rounded up as a clock that counts down does.
fn clock_face(ticks: u64) -> String {
    let seconds = ticks.div_ceil(chickens_sim::TICKS_PER_SECOND.into());
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
