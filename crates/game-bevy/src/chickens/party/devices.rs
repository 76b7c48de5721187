//! What several people at one machine each hold.

use std::{collections::HashMap, fmt};

use bevy::{
    ecs::system::SystemParam,
    input::{gamepad::GamepadButtonStateChangedEvent, keyboard::KeyboardInput},
    prelude::*,
};

/// How far a stick must lean to count, and how far back it must then come.
const LEAN: f32 = 0.6;
const UPRIGHT: f32 = 0.35;
const WAYS: [IVec2; 4] = [IVec2::NEG_Y, IVec2::NEG_X, IVec2::Y, IVec2::X];

/// A part of the keyboard: its name, the keys for the four [`WAYS`], for a click and for releasing
/// every egg, and the words for those two.
struct Cluster(&'static str, [KeyCode; 6], [&'static str; 2]);

#[rustfmt::skip]
const CLUSTERS: [Cluster; 4] = {
    use KeyCode as K;
    [
        Cluster("W A S D", [K::KeyW, K::KeyA, K::KeyS, K::KeyD, K::Space, K::KeyQ], ["Space", "Q"]),
        Cluster("Arrows", [K::ArrowUp, K::ArrowLeft, K::ArrowDown, K::ArrowRight, K::Enter, K::ShiftRight], ["Enter", "right Shift"]),
        Cluster("I J K L", [K::KeyI, K::KeyJ, K::KeyK, K::KeyL, K::KeyH, K::KeyU], ["H", "U"]),
        Cluster("Number pad", [K::Numpad8, K::Numpad4, K::Numpad5, K::Numpad6, K::Numpad0, K::Numpad7], ["0", "7"]),
    ]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Device {
    Mouse,
    /// The cluster at this place.
    Keys(usize),
    /// The gamepad at this place, in the order that they were first plugged in.
    Pad(usize),
}

impl Device {
    pub(super) fn all(pads: usize) -> impl Iterator<Item = Self> {
        let keys = (0..CLUSTERS.len()).map(Self::Keys);
        [Self::Mouse].into_iter().chain((0..pads).map(Self::Pad)).chain(keys)
    }

    pub(super) fn advice(self) -> String {
        let [click, release] = match self {
            Self::Mouse => ["Left", "right"],
            Self::Keys(place) => CLUSTERS[place].2,
            Self::Pad(_) => ["A", "X"],
        };
        format!("{click} switches, {release} frees eggs")
    }
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Mouse => f.write_str("Mouse"),
            Self::Keys(place) => f.write_str(CLUSTERS[place].0),
            Self::Pad(place) => write!(f, "Gamepad {}", place + 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    /// To the nearest control that way, with y downwards.
    Leap(IVec2),
    Click,
    ReleaseAll,
}

impl Gesture {
    /// By its place in a cluster.
    fn at(place: usize) -> Self {
        match place.checked_sub(WAYS.len()) {
            None => Self::Leap(WAYS[place]),
            Some(0) => Self::Click,
            Some(_) => Self::ReleaseAll,
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Gestures<'w, 's> {
    keys: MessageReader<'w, 's, KeyboardInput>,
    buttons: MessageReader<'w, 's, GamepadButtonStateChangedEvent>,
    pads: Query<'w, 's, (Entity, &'static Gamepad)>,
    /// A gamepad keeps its place while it is unplugged, so that nobody inherits its seat.
    known: Local<'s, Vec<Entity>>,
    leaning: Local<'s, HashMap<Entity, bool>>,
}

impl Gestures<'_, '_> {
    /// Those of this frame, each device's in order.
    pub(super) fn read(&mut self) -> Vec<(Device, Gesture)> {
        use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, South, West};
        let mut gestures = Vec::new();
        for key in self.keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
            gestures.extend(CLUSTERS.iter().enumerate().find_map(
                |(place, Cluster(_, keys, _))| {
                    Some((
                        Device::Keys(place),
                        Gesture::at(keys.iter().position(|&it| it == key.key_code)?),
                    ))
                },
            ));
        }
        for (pad, state) in &self.pads {
            let place = self.known.iter().position(|&it| it == pad).unwrap_or_else(|| {
                self.known.push(pad);
                self.known.len() - 1
            });
            let stick = state.left_stick() * Vec2::new(1.0, -1.0);
            let is_leaning = self.leaning.entry(pad).or_default();
            if !*is_leaning && stick.length() > LEAN {
                gestures.push((Device::Pad(place), Gesture::Leap((100.0 * stick).as_ivec2())));
            }
            *is_leaning = stick.length() > if *is_leaning { UPRIGHT } else { LEAN };
        }
        for event in self.buttons.read().filter(|event| event.state.is_pressed()) {
            let buttons = [DPadUp, DPadLeft, DPadDown, DPadRight, South, West];
            let gesture = buttons.iter().position(|&it| it == event.button).map(Gesture::at);
            let pad = self.known.iter().position(|&it| it == event.entity).map(Device::Pad);
            gestures.extend(pad.zip(gesture));
        }
        gestures
    }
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

    #[derive(Resource, Default)]
    struct Seen(Vec<(Device, Gesture)>);

    #[test]
    fn each_gamepad_is_a_player_of_its_own_and_a_held_stick_leaps_once() {
        let mut app = App::new();
        let note = |mut gestures: Gestures, mut seen: ResMut<Seen>| seen.0.extend(gestures.read());
        app.add_plugins(InputPlugin).init_resource::<Seen>().add_systems(Update, note);
        let [first, second] = [(); 2].map(|()| {
            let pad = app.world_mut().spawn_empty().id();
            let plugged_in = GamepadConnection::Connected {
                name: "pad".into(),
                vendor_id: None,
                product_id: None,
            };
            app.world_mut().write_message(GamepadConnectionEvent::new(pad, plugged_in));
            app.update();
            pad
        });
        let events: [RawGamepadEvent; 2] = [
            RawGamepadAxisChangedEvent::new(first, GamepadAxis::LeftStickY, 1.0).into(),
            RawGamepadButtonChangedEvent::new(second, GamepadButton::South, 1.0).into(),
        ];
        app.world_mut().write_message_batch(events);
        (0..3).for_each(|_| app.update());
        let up = Gesture::Leap(100 * IVec2::NEG_Y);
        assert_eq!(
            app.world().resource::<Seen>().0,
            [(Device::Pad(0), up), (Device::Pad(1), Gesture::Click)]
        );
    }
}
