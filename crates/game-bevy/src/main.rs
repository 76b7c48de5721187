//! The Chicken & Chips client. The simulations are the only truth: this steps them at their own
//! rates, and mirrors what is in view as entities.
#![expect(clippy::needless_pass_by_value, reason = "Bevy passes system parameters by value")]

mod action;
mod args;
mod audio;
mod chickens;
mod controls;
mod costume;
mod course;
mod editor;
mod files;
mod launch;
mod narration;
mod pace;
mod password;
mod pictures;
mod platform;
mod saves;
mod screen;
mod sets;
mod settings;
mod stage;
mod tiles;
mod title;
mod ui;
mod wording;

use bevy::prelude::*;
use clap::Parser;

use crate::args::Args;

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Keys and clicks become intents.
    Input,
    /// Actions start, pause and leave games.
    Act,
    /// Games play the ticks that are due.
    Step,
    /// Cameras move.
    Aim,
    /// Entities and text catch up with the games.
    Show,
    /// The uppermost overlay acts, and asks for its dialog.
    Overlay,
    /// The dialog that was asked for is put up.
    Present,
}

fn main() -> AppExit {
    let args = Args::parse();
    if args.manual {
        return Args::print_manual().map_or(AppExit::from_code(2), |()| AppExit::Success);
    }
    platform::explain_failures();
    App::new()
        .insert_resource(args)
        .add_plugins(platform::plugin)
        .configure_sets(
            Update,
            (
                Phase::Input,
                Phase::Act,
                Phase::Step,
                Phase::Aim,
                Phase::Show,
                Phase::Overlay,
                Phase::Present,
            )
                .chain(),
        )
        .add_plugins((action::plugin, screen::plugin, pictures::plugin, ui::plugin, stage::plugin))
        .add_plugins((controls::plugin, audio::plugin, narration::plugin))
        .add_plugins((
            saves::plugin,
            settings::plugin,
            costume::plugin,
            files::plugin,
            launch::plugin,
        ))
        .add_plugins(password::plugin)
        .add_plugins((title::plugin, sets::plugin, tiles::plugin, chickens::plugin, editor::plugin))
        .run()
}
