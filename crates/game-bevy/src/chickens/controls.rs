//! Clicks and keys that give commands.

use bevy::prelude::*;
use chickens_sim::Command;

use super::{
    block_at,
    play::{PLAYER, Play},
};
use crate::{Phase, action::Action, screen::Progress, stage::BoardClick, ui::dialog::Dialog};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ((clicks, keys).in_set(Phase::Input), act.in_set(Phase::Act)));
}

fn clicks(mut clicks: MessageReader<BoardClick>, mut games: Query<(&mut Play, &mut Progress)>) {
    for click in clicks.read() {
        let Ok((mut play, mut progress)) = games.get_mut(click.game) else { continue };
        let command = match click.button {
            MouseButton::Left => block_at(click.place).and_then(|pos| play.game.click(PLAYER, pos)),
            MouseButton::Right => Some(Command::ReleaseAll),
            _ => continue,
        };
        if let Some(command) = command {
            play.command(command);
        }
        progress.start();
    }
}

fn keys(
    keys: Res<ButtonInput<KeyCode>>,
    _game: Single<&Play>,
    dialog: Query<(), With<Dialog>>,
    mut actions: MessageWriter<Action>,
) {
    for key in keys.get_just_pressed().filter(|_| dialog.is_empty()) {
        actions.write(match key {
            KeyCode::Space => Action::ReleaseAll,
            KeyCode::Enter | KeyCode::NumpadEnter => Action::Finish,
            _ => continue,
        });
    }
}

fn act(mut actions: MessageReader<Action>, mut games: Query<(&mut Play, &mut Progress)>) {
    for action in actions.read() {
        for (mut play, mut progress) in &mut games {
            match action {
                Action::ReleaseAll | Action::Finish if *progress == Progress::Ready => {
                    progress.start();
                }
                Action::ReleaseAll => play.command(Command::ReleaseAll),
                Action::Finish if play.is_won_but_not_over() => play.command(Command::Skip),
                _ => {}
            }
        }
    }
}
