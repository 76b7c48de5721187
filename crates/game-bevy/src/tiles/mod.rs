//! The tile game's screen.

mod board;
mod controls;
mod flow;
mod handover;
mod hearing;
mod help;
mod inventory;
mod lab;
mod menus;
mod message;
mod panel;
mod play;
mod results;
mod split;
mod story;
mod transport;

use bevy::prelude::*;
use core_sim::Tick;
pub(crate) use lab::ImportRoute;
use tile_core::TICKS_PER_SECOND;
use tile_library::Chapter;

use crate::screen::Screen;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((flow::plugin, controls::plugin, play::plugin, results::plugin, menus::plugin))
        .add_plugins((board::plugin, hearing::plugin, help::plugin, story::plugin))
        .add_plugins((panel::plugin, inventory::plugin, message::plugin, transport::plugin))
        .add_plugins((handover::plugin, lab::plugin, split::plugin));
}

fn is_showing(screen: Res<State<Screen>>) -> bool {
    *screen == Screen::Tiles
}

/// The [`Action`](crate::action::Action)s of the tile game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    /// Wind back for as long as the button is held.
    Rewind,
    Slow,
    Turns,
    WholeMap,
    /// Turn the stepping on by so many eighths.
    Stepping(u8),
    RandomFloor,
    /// Go so many levels on, or back.
    Jump(isize),
    /// Go on from a level that is too hard, though the next is locked.
    Skip,
    Help,
    Read(Chapter),
    /// Take the game as it stands to the split screen, or to the route lab.
    Split,
    Lab,
    /// Wind on to where the two games next part.
    NextDifference,

    /// Watch the level's best replay, or the next.
    Watch,
    StopWatching,
    PlayOrPause,
    Faster,
    Slower,
    /// Pause so many ticks on, or back.
    Step(i64),
    /// Move so many ticks on, or back, without pausing.
    Leap(i64),
    TakeOver,
}

/// Seconds, to the tick.
fn seconds(ticks: Tick) -> String {
    let hundredths = ticks.get() * 100 / TICKS_PER_SECOND;
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}
