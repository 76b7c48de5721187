//! The keyboard and any gamepads, as one set of controls.

use bevy::{input::InputSystems, prelude::*};

/// How far a stick must lean to count.
const LEAN: f32 = 0.5;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Controls>().add_systems(PreUpdate, read.after(InputSystems));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Up,
    Down,
    Left,
    Right,
    Choose,
    Back,
    HopOn,
    HopBack,
    Restart,
    ReleaseAll,
    Rewind,
    Freeze,
    Slow,
    Fast,
    ZoomIn,
    ZoomOut,
    Tag,
    GiveUp,
}

const BINDINGS: [(Control, &[KeyCode], &[GamepadButton]); 18] = {
    use GamepadButton as Pad;
    use KeyCode as Key;
    [
        (Control::Up, &[Key::ArrowUp], &[Pad::DPadUp]),
        (Control::Down, &[Key::ArrowDown], &[Pad::DPadDown]),
        (Control::Left, &[Key::ArrowLeft], &[Pad::DPadLeft]),
        (Control::Right, &[Key::ArrowRight], &[Pad::DPadRight]),
        (Control::Choose, &[Key::Enter, Key::NumpadEnter], &[Pad::South]),
        (Control::Back, &[Key::Escape], &[Pad::Start]),
        (Control::HopOn, &[Key::Tab, Key::KeyE], &[Pad::RightTrigger]),
        (Control::HopBack, &[Key::KeyQ], &[Pad::LeftTrigger]),
        (Control::Restart, &[Key::KeyR], &[Pad::Select]),
        (Control::ReleaseAll, &[Key::Space], &[Pad::West]),
        (Control::Rewind, &[Key::KeyZ], &[Pad::LeftTrigger2]),
        (Control::Freeze, &[Key::KeyP], &[Pad::North]),
        (Control::Slow, &[Key::KeyX], &[Pad::East]),
        (Control::Fast, &[Key::KeyF], &[Pad::RightTrigger2]),
        (Control::ZoomIn, &[Key::Equal, Key::NumpadAdd], &[Pad::RightThumb]),
        (Control::ZoomOut, &[Key::Minus, Key::NumpadSubtract], &[Pad::LeftThumb]),
        (Control::Tag, &[Key::KeyB], &[]),
        (Control::GiveUp, &[Key::KeyG], &[]),
    ]
};

/// Exists while the keyboard is writing text, and its letters and spaces are no controls.
#[derive(Resource, Default)]
pub(crate) struct Typing(pub(crate) String);

#[derive(Resource, Default, Debug)]
pub(crate) struct Controls {
    down: Vec<Control>,
    struck: Vec<Control>,
    /// The way to scroll, with y downwards.
    pub(crate) scroll: Vec2,
    pub(crate) ctrl: bool,
}

impl Controls {
    /// Whether it went down in this frame.
    pub(crate) fn struck(&self, control: Control) -> bool {
        self.struck.contains(&control)
    }

    /// Whether it was down at any time in this frame, however briefly.
    pub(crate) fn held(&self, control: Control) -> bool {
        self.down.contains(&control) || self.struck(control)
    }

    /// The sum of the directions that are `active`, with y downwards.
    pub(crate) fn direction(&self, active: fn(&Self, Control) -> bool) -> IVec2 {
        let axis = |more, less| i32::from(active(self, more)) - i32::from(active(self, less));
        IVec2::new(axis(Control::Right, Control::Left), axis(Control::Down, Control::Up))
    }
}

fn read(
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
    typing: Option<Res<Typing>>,
    mut controls: ResMut<Controls>,
) {
    use KeyCode::{ControlLeft, ControlRight, KeyA, KeyD, KeyS, KeyW};
    let was_down = std::mem::take(&mut controls.down);
    controls.struck.clear();
    let stick: Vec2 = pads.iter().map(Gamepad::left_stick).sum();
    for (control, on_keys, on_pads) in BINDINGS {
        let lean = match control {
            Control::Up => stick.y,
            Control::Down => -stick.y,
            Control::Left => -stick.x,
            Control::Right => stick.x,
            Control::Choose | Control::Back => 0.0,
            _ if typing.is_some() => continue,
            _ => 0.0,
        };
        let (on_keys, on_pads) = (on_keys.iter().copied(), on_pads.iter().copied());
        let is_down = lean > LEAN
            || keys.any_pressed(on_keys.clone())
            || pads.iter().any(|pad| pad.any_pressed(on_pads.clone()));
        let is_struck = (is_down && !was_down.contains(&control))
            || keys.any_just_pressed(on_keys)
            || pads.iter().any(|pad| pad.any_just_pressed(on_pads.clone()));
        controls.down.extend(is_down.then_some(control));
        controls.struck.extend(is_struck.then_some(control));
    }
    let held = |key| keys.pressed(key) || keys.just_released(key);
    let axis = |more, less| f32::from(held(more)) - f32::from(held(less));
    let right_stick: Vec2 = pads.iter().map(Gamepad::right_stick).sum();
    controls.scroll =
        Vec2::new(axis(KeyD, KeyA), axis(KeyS, KeyW)) + right_stick * Vec2::new(1.0, -1.0);
    controls.ctrl = held(ControlLeft) || held(ControlRight);
}

#[cfg(test)]
mod tests {
    use bevy::input::{
        InputPlugin,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
    };

    use super::*;

    /// Sends what the gamepad driver would, and plays a frame.
    fn frame(app: &mut App, event: Option<RawGamepadEvent>) -> &Controls {
        app.world_mut().write_message_batch(event);
        app.update();
        app.world().resource()
    }

    #[test]
    fn a_gamepad_strikes_a_control_once_and_then_holds_it() {
        let mut app = App::new();
        app.add_plugins((InputPlugin, plugin));
        let pad = app.world_mut().spawn_empty().id();
        let plugged_in =
            GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
        app.world_mut().write_message(GamepadConnectionEvent::new(pad, plugged_in));
        app.update();

        let press = RawGamepadButtonChangedEvent::new(pad, GamepadButton::South, 1.0);
        assert!(frame(&mut app, Some(press.into())).struck(Control::Choose));
        let lean = RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickY, 0.9);
        let controls = frame(&mut app, Some(lean.into()));
        assert!(controls.held(Control::Choose) && !controls.struck(Control::Choose));
        assert_eq!(controls.direction(Controls::struck), IVec2::NEG_Y);
        let controls = frame(&mut app, None);
        assert_eq!(controls.direction(Controls::struck), IVec2::ZERO);
        assert_eq!(controls.direction(Controls::held), IVec2::NEG_Y);
    }
}
