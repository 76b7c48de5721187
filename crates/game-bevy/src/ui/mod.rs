//! The parts that every screen is built from. Sizes are for a window 720 pixels high, and are
//! scaled to the real one.

pub(crate) mod dialog;
pub(crate) mod field;
mod illustration;
mod menu;
pub(crate) mod overlay;
pub(crate) mod palette;
pub(crate) mod panels;
pub(crate) mod row;
pub(crate) mod seek_bar;
pub(crate) mod toast;
pub(crate) mod widgets;

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*};
pub(crate) use illustration::{Animation, Illustration};
pub(crate) use menu::{Latched, Menu};

/// The smallest window that the layouts fit unscaled.
const DESIGN_SIZE: Vec2 = Vec2::new(1120.0, 720.0);

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::NIGHT))
        .add_plugins((widgets::plugin, illustration::plugin, menu::plugin, dialog::plugin))
        .add_plugins((
            overlay::plugin,
            field::plugin,
            panels::plugin,
            seek_bar::plugin,
            toast::plugin,
        ))
        .add_systems(Startup, spawn_camera)
        .add_systems(PreUpdate, scale_to_window);
}

fn spawn_camera(mut commands: Commands) {
    // It sees no layer, so that boards show only in their portholes.
    let layers = bevy::camera::visibility::RenderLayers::none();
    commands.spawn((Camera2d, IsDefaultUiCamera, layers, Msaa::Off, Tonemapping::None));
}

fn scale_to_window(window: Single<&Window, Changed<Window>>, mut scale: ResMut<UiScale>) {
    let wanted = (window.size() / DESIGN_SIZE).min_element().max(0.25);
    if (scale.0 - wanted).abs() > f32::EPSILON {
        scale.0 = wanted;
    }
}
