//! Keeps a quick shortcut whole on a slow machine.

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::{EguiInputSet, input::ModifierKeysState};

pub(super) fn plugin(app: &mut App) {
    let in_time =
        hold_modifiers.after(EguiInputSet::InitReading).before(EguiInputSet::FocusContext);
    app.add_systems(PreUpdate, in_time);
}

/// `bevy_egui` gives all of a frame's keys and clicks the modifiers that are down at its end, so a
/// Ctrl+Z that ends within the frame would be a bare Z.
fn hold_modifiers(keys: Res<ButtonInput<Key>>, mut modifiers: ResMut<ModifierKeysState>) {
    let held = |key: Key| keys.pressed(key.clone()) || keys.just_released(key);
    (modifiers.shift, modifiers.ctrl) = (held(Key::Shift), held(Key::Control));
    (modifiers.alt, modifiers.win) = (held(Key::Alt), held(Key::Super));
}
