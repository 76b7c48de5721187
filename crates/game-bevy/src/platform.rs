//! The window, and what to say on a machine that cannot open one.

use std::{panic, process};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowResizeConstraints,
};

pub(crate) fn plugin(app: &mut App) {
    let window = Window {
        title: "Chicken & Chips".into(),
        name: Some("chicken-and-chips".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 480.0,
            ..default()
        },
        ..default()
    };
    app.add_plugins(
        DefaultPlugins
            // The construction set may have unsaved work to ask about, so closing is left to it.
            .set(WindowPlugin {
                primary_window: Some(window),
                close_when_requested: false,
                ..default()
            })
            .set(LogPlugin { level: Level::ERROR, ..default() }),
    );
}

/// Bevy panics without a display or a driver. That is no fault of the program's, so this turns
/// those panics into advice, and the exit status for an unusable call.
pub(crate) fn explain_failures() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match panic.payload_as_str().and_then(advice) {
        Some(advice) => {
            eprintln!("chicken-and-chips: {advice}");
            process::exit(2);
        }
        None => usual(panic),
    }));
}

fn advice(panic: &str) -> Option<&'static str> {
    if panic.contains("Failed to build event loop") {
        Some(
            "there is no display to open a window on. Start it from a desktop, where DISPLAY or \
             WAYLAND_DISPLAY is set and libx11, libxcursor and libxi or libwayland are installed.",
        )
    } else if panic.contains("Unable to find a GPU") || panic.contains("create wgpu surface") {
        Some(
            "no graphics driver was found. On Linux, install libvulkan1 and a Vulkan driver; \
             mesa-vulkan-drivers works even without a GPU.",
        )
    } else if panic.contains("libxkbcommon") {
        Some("the keyboard library is missing. Install libxkbcommon-x11-0.")
    } else {
        None
    }
}
