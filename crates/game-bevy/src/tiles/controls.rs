//! Keys and clicks that steer Chip.

use bevy::{
    input::{gamepad::GamepadButtonStateChangedEvent, keyboard::KeyboardInput},
    prelude::*,
};
use tile_core::{Cell, Direction, Ruleset};

use super::play::Play;
use crate::{Phase, screen::Progress, stage::BoardClick, ui::dialog::Dialog};

pub(super) fn plugin(app: &mut App) {
    // These run on every screen, so that they never meet a key that was meant for a menu.
    app.add_systems(Update, (keys, clicks, start).chain().in_set(Phase::Input));
}

const fn direction(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::ArrowUp | KeyCode::KeyW | KeyCode::Numpad8 => Some(Direction::North),
        KeyCode::ArrowLeft | KeyCode::KeyA | KeyCode::Numpad4 => Some(Direction::West),
        KeyCode::ArrowDown | KeyCode::KeyS | KeyCode::Numpad2 => Some(Direction::South),
        KeyCode::ArrowRight | KeyCode::KeyD | KeyCode::Numpad6 => Some(Direction::East),
        _ => None,
    }
}

const fn pad_direction(button: GamepadButton) -> Option<Direction> {
    match button {
        GamepadButton::DPadUp => Some(Direction::North),
        GamepadButton::DPadLeft => Some(Direction::West),
        GamepadButton::DPadDown => Some(Direction::South),
        GamepadButton::DPadRight => Some(Direction::East),
        _ => None,
    }
}

fn keys(
    mut keys: MessageReader<KeyboardInput>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut games: Query<&mut Play>,
    dialog: Query<(), With<Dialog>>,
) {
    let keys =
        keys.read().filter(|key| !key.repeat).map(|key| (direction(key.key_code), key.state));
    let buttons = buttons.read().map(|event| (pad_direction(event.button), event.state));
    for (direction, state) in keys.chain(buttons) {
        let Some(direction) = direction else { continue };
        for mut play in &mut games {
            if !state.is_pressed() {
                play.keyboard.release(direction);
            } else if dialog.is_empty() {
                play.keyboard.press(direction);
            }
        }
    }
}

fn clicks(mut clicks: MessageReader<BoardClick>, mut games: Query<&mut Play>) {
    for click in clicks.read().filter(|click| click.button == MouseButton::Left) {
        let [x, y] = click.place.round().as_u8vec2().to_array();
        if let (Ok(mut play), Some(cell)) = (games.get_mut(click.game), Cell::new(x, y))
            && play.attempt.ruleset() == Ruleset::Ms
        {
            play.keyboard.click(cell);
        }
    }
}

/// The clock waits for a move, Space or Enter (F9.5).
fn start(
    keys: Res<ButtonInput<KeyCode>>,
    mut games: Query<(&Play, &mut Progress)>,
    dialog: Query<(), With<Dialog>>,
) {
    let asked = dialog.is_empty() && keys.any_just_pressed([KeyCode::Space, KeyCode::Enter]);
    for (play, mut progress) in &mut games {
        if asked || play.keyboard.has_news() {
            progress.start();
        }
    }
}
