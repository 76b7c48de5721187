//! The screens of Chickens: its level browser, the game, parties and the sandbox.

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
pub(crate) mod party;
mod password;
mod play;
mod programme;
mod results;
mod sandbox;
mod strip;
mod usher;

use bevy::prelude::*;
pub(crate) use library::{Library, Shelf};
pub(crate) use usher::divert;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((browser::plugin, password::plugin, programme::plugin, cinema::plugin))
        .add_plugins((flow::plugin, results::plugin, controls::plugin, notes::plugin, play::plugin))
        .add_plugins((camera::plugin, board::plugin, hearing::plugin))
        .add_plugins((
            panel::plugin,
            overview::plugin,
            strip::plugin,
            party::plugin,
            sandbox::plugin,
        ));
}

/// Minutes and seconds, rounded up as a clock that counts down does.
fn clock_face(ticks: u64) -> String {
    let seconds = ticks.div_ceil(chickens_sim::TICKS_PER_SECOND.into());
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
