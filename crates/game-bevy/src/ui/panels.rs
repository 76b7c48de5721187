//! Hosting the screens that are made of egui's panels: the construction set and the route lab.

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::{
    EguiContexts, EguiInputSet, EguiPlugin, UiRenderOrder, egui, input::ModifierKeysState,
};

pub(super) fn plugin(app: &mut App) {
    // A notice of the game's must not be hidden by the panels.
    let egui = EguiPlugin { ui_render_order: UiRenderOrder::BevyUiAboveEgui, ..default() };
    let in_time =
        hold_modifiers.after(EguiInputSet::InitReading).before(EguiInputSet::FocusContext);
    app.add_plugins(egui).add_systems(PreUpdate, in_time);
}

pub(crate) fn whole_window(contexts: &mut EguiContexts, name: &'static str) -> Result<egui::Ui> {
    let context = contexts.ctx_mut()?;
    let whole_window = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.content_rect());
    Ok(egui::Ui::new(context.clone(), name.into(), whole_window))
}

/// `bevy_egui` gives all of a frame's keys and clicks the modifiers that are down at its end, so a
/// Ctrl+Z that ends within the frame would be a bare Z.
fn hold_modifiers(keys: Res<ButtonInput<Key>>, mut modifiers: ResMut<ModifierKeysState>) {
    let held = |key: Key| keys.pressed(key.clone()) || keys.just_released(key);
    (modifiers.shift, modifiers.ctrl) = (held(Key::Shift), held(Key::Control));
    (modifiers.alt, modifiers.win) = (held(Key::Alt), held(Key::Super));
}
