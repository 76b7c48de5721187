//! The keyboard and any gamepads, as one set of controls.

mod bindings;
mod control;

use std::time::Duration;

use bevy::{
    input::{
        ButtonState, InputSystems, gamepad::GamepadButtonStateChangedEvent, keyboard::KeyboardInput,
    },
    prelude::*,
    window::{WindowEvent, WindowFocused},
};
pub(crate) use bindings::{Bindings, Slot, Trigger};
use chickens_play::Repeat;
pub(crate) use control::{CONTROLS, Control, Scope};

/// How far a stick must lean to count, and how far back it must then come, so that it cannot
/// flutter on the line.
const LEAN: f32 = 0.55;
const UPRIGHT: f32 = 0.4;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .init_resource::<Bindings>()
        .add_systems(PreUpdate, read.after(InputSystems));
}

/// Exists while the keyboard is writing text, and its letters and spaces are no controls.
#[derive(Resource, Default)]
pub(crate) struct Typing;

/// Exists while a key is being chosen for a control, and so none is a control.
#[derive(Resource, Default)]
pub(crate) struct Listening;

#[derive(Resource, Default, Debug)]
pub(crate) struct Controls {
    triggers: Vec<Trigger>,
    down: Vec<Control>,
    /// Each control that went down or up in this frame, in order.
    edges: Vec<(Control, ButtonState)>,
    /// The last key or button that went down in this frame, whatever it means.
    pub(crate) last_struck: Option<Trigger>,
    /// The way to scroll, with y downwards.
    pub(crate) scroll: Vec2,
    pub(crate) ctrl: bool,
    pub(crate) shift: bool,
}

impl Controls {
    /// Whether it went down in this frame.
    pub(crate) fn struck(&self, control: Control) -> bool {
        self.edges.contains(&(control, ButtonState::Pressed))
    }

    /// Whether it was down at any time in this frame, however briefly.
    pub(crate) fn held(&self, control: Control) -> bool {
        self.down.contains(&control) || self.struck(control)
    }

    /// All that went down or up in this frame, in order: a slow frame can hold several taps.
    pub(crate) fn edges(&self) -> impl Iterator<Item = (Control, ButtonState)> {
        self.edges.iter().copied()
    }

    /// The sum of the directions that are `active`, with y downwards.
    pub(crate) fn direction(&self, active: fn(&Self, Control) -> bool) -> IVec2 {
        let axis = |more, less| i32::from(active(self, more)) - i32::from(active(self, less));
        IVec2::new(axis(Control::Right, Control::Left), axis(Control::Down, Control::Up))
    }

    /// The steps that the directions take in this frame, going on while they are held.
    pub(crate) fn repeated(&self, repeat: &mut Repeat, frame: Duration) -> IVec2 {
        repeat.steps_of_keys(self.direction(Self::held), self.direction(Self::struck), frame)
    }

    /// The same for two controls, of which the first steps back.
    pub(crate) fn repeated_along(
        &self,
        [back, on]: [Control; 2],
        repeat: &mut Repeat,
        frame: Duration,
    ) -> i32 {
        let way = |is: fn(&Self, Control) -> bool| {
            IVec2::X * (i32::from(is(self, on)) - i32::from(is(self, back)))
        };
        repeat.steps_of_keys(way(Self::held), way(Self::struck), frame).x
    }

    /// Whether what was struck in this frame was on a gamepad.
    pub(crate) const fn is_by_pad(&self) -> bool {
        matches!(self.last_struck, Some(Trigger::Pad(_) | Trigger::Lean(_)))
    }

    fn press(&mut self, trigger: Trigger, bindings: &Bindings, is_heard: impl Fn(Trigger) -> bool) {
        if self.triggers.contains(&trigger) {
            return;
        }
        self.triggers.push(trigger);
        self.last_struck = Some(trigger);
        for control in bindings.controls(trigger).filter(|_| is_heard(trigger)) {
            if !self.down.contains(&control) {
                self.down.push(control);
                self.edges.push((control, ButtonState::Pressed));
            }
        }
    }

    fn release(&mut self, is_released: impl Fn(&Trigger) -> bool, bindings: &Bindings) {
        self.triggers.retain(|trigger| !is_released(trigger));
        let is_up =
            |control: &mut Control| !self.triggers.iter().any(|&it| bindings.works(it, *control));
        self.edges.extend(self.down.extract_if(.., is_up).map(|it| (it, ButtonState::Released)));
    }
}

fn read(
    mut events: MessageReader<WindowEvent>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    (keys, pads): (Res<ButtonInput<KeyCode>>, Query<&Gamepad>),
    (typing, listening): (Option<Res<Typing>>, Option<Res<Listening>>),
    bindings: Res<Bindings>,
    mut controls: ResMut<Controls>,
) {
    use KeyCode::{ControlLeft, ControlRight, KeyA, KeyD, KeyS, KeyW, ShiftLeft, ShiftRight};
    controls.edges.clear();
    controls.last_struck = None;
    let is_heard = |trigger| listening.is_none() && !(typing.is_some() && writes(trigger));
    let set = |trigger, is_down, controls: &mut Controls| {
        if is_down {
            controls.press(trigger, &bindings, is_heard);
        } else {
            controls.release(|it| *it == trigger, &bindings);
        }
    };
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(KeyboardInput {
                key_code, state, repeat: false, ..
            }) => {
                set(Trigger::Key(*key_code), state.is_pressed(), &mut controls);
            }
            // A key that comes up in another window is never heard of again.
            WindowEvent::WindowFocused(WindowFocused { focused: false, .. }) => {
                controls.release(|it| matches!(it, Trigger::Key(_)), &bindings);
            }
            _ => {}
        }
    }
    for event in buttons.read() {
        set(Trigger::Pad(event.button), event.state.is_pressed(), &mut controls);
    }
    let Vec2 { x, y } = pads.iter().map(Gamepad::left_stick).sum();
    let leans = [
        (GamepadButton::DPadUp, y),
        (GamepadButton::DPadDown, -y),
        (GamepadButton::DPadLeft, -x),
        (GamepadButton::DPadRight, x),
    ];
    for (way, lean) in leans.into_iter().filter(|(_, lean)| !(UPRIGHT..=LEAN).contains(lean)) {
        set(Trigger::Lean(way), lean > LEAN, &mut controls);
    }
    // Nor is a button that was down when its gamepad was pulled out.
    let is_gone =
        |it: &Trigger| matches!(it, Trigger::Pad(it) if !pads.iter().any(|pad| pad.pressed(*it)));
    controls.release(is_gone, &bindings);

    let held = |key| keys.pressed(key) || keys.just_released(key);
    let axis = |more, less| f32::from(held(more)) - f32::from(held(less));
    let right_stick: Vec2 = pads.iter().map(Gamepad::right_stick).sum();
    controls.scroll =
        Vec2::new(axis(KeyD, KeyA), axis(KeyS, KeyW)) + right_stick * Vec2::new(1.0, -1.0);
    controls.ctrl = held(ControlLeft) || held(ControlRight);
    controls.shift = held(ShiftLeft) || held(ShiftRight);
}

/// Whether it is a key that writes or rubs out, rather than one that gets about a menu.
const fn writes(trigger: Trigger) -> bool {
    use KeyCode::{
        ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, F11, NumpadEnter, PageDown,
        PageUp, Tab,
    };
    let Trigger::Key(key) = trigger else { return false };
    !matches!(
        key,
        ArrowUp
            | ArrowDown
            | ArrowLeft
            | ArrowRight
            | Enter
            | NumpadEnter
            | Escape
            | Tab
            | PageUp
            | PageDown
            | F11
    )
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
        app.add_plugins((InputPlugin, plugin)).add_message::<WindowEvent>();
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

    #[test]
    fn two_keys_for_one_control_are_one_press_which_ends_with_the_focus() {
        let mut app = App::new();
        app.add_plugins((InputPlugin, plugin)).add_message::<WindowEvent>();
        let window = Entity::PLACEHOLDER;
        let key = |key_code, state| {
            let logical_key = bevy::input::keyboard::Key::Alt;
            KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window }.into()
        };
        let events: [WindowEvent; 4] = [
            key(KeyCode::KeyW, ButtonState::Pressed),
            key(KeyCode::ArrowUp, ButtonState::Pressed),
            key(KeyCode::KeyW, ButtonState::Released),
            WindowFocused { window, focused: false }.into(),
        ];
        app.world_mut().write_message_batch(events);
        let edges = frame(&mut app, None).edges().filter(|&(control, _)| control == Control::North);
        let states: Vec<_> = edges.map(|(_, state)| state).collect();
        assert_eq!(states, [ButtonState::Pressed, ButtonState::Released]);
    }
}
