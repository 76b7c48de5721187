//! Which keys and buttons mean what, as the player has it.

use std::collections::BTreeMap;

use bevy::{
    prelude::*,
    reflect::enums::{DynamicEnum, DynamicVariant},
};

use super::control::{Binding, CONTROLS, Control, Scope};

/// Something that can be down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    Key(KeyCode),
    Pad(GamepadButton),
    /// The left stick, leaning as this button of the d-pad points.
    Lean(GamepadButton),
}

/// One of the three places in a [`Binding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    FirstKey,
    SecondKey,
    Pad,
}

impl Slot {
    pub(crate) const ALL: [Self; 3] = [Self::FirstKey, Self::SecondKey, Self::Pad];
}

#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bindings([Binding; CONTROLS.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(CONTROLS.map(|it| it.default))
    }
}

impl Bindings {
    /// The defaults, but for what the settings say. What cannot be read is left unbound.
    pub(crate) fn read(stored: &BTreeMap<String, String>) -> Self {
        Self(CONTROLS.map(|it| {
            let Some(words) = stored.get(it.name).filter(|_| it.scope != Scope::Menus) else {
                return it.default;
            };
            let mut words = words.split(',');
            let keys = [(); 2].map(|()| words.next().and_then(named));
            Binding { keys, pad: words.next().and_then(named) }
        }))
    }

    /// Puts what differs from the defaults in the settings, and leaves other releases' there.
    pub(crate) fn write(&self, stored: &mut BTreeMap<String, String>) {
        for (it, &binding @ Binding { keys: [first, second], pad }) in CONTROLS.iter().zip(&self.0)
        {
            if binding == it.default {
                stored.remove(it.name);
            } else {
                stored.insert(it.name.into(), [name(first), name(second), name(pad)].join(","));
            }
        }
    }

    /// The controls that a trigger works.
    pub(super) fn controls(&self, trigger: Trigger) -> impl Iterator<Item = Control> {
        CONTROLS.iter().map(|it| it.control).filter(move |&control| self.works(trigger, control))
    }

    pub(super) fn works(&self, trigger: Trigger, control: Control) -> bool {
        let binding = self.0[control as usize];
        match trigger {
            Trigger::Key(key) => binding.keys.contains(&Some(key)),
            Trigger::Pad(button) => binding.pad == Some(button),
            // The stick steers whatever the d-pad has been given to do.
            Trigger::Lean(way) => control.description().default.pad == Some(way),
        }
    }

    /// Fills a slot, or empties it. A control that would clash loses the key, and is returned.
    pub(crate) fn bind(
        &mut self,
        control: Control,
        slot: Slot,
        trigger: Option<Trigger>,
    ) -> Option<Control> {
        let (key, pad) = match trigger {
            Some(Trigger::Key(key)) => (Some(key), None),
            Some(Trigger::Pad(button)) => (None, Some(button)),
            Some(Trigger::Lean(_)) | None => (None, None),
        };
        let mut robbed = None;
        for (other, binding) in CONTROLS.iter().zip(&mut self.0) {
            let before = *binding;
            if other.scope.clashes_with(control.description().scope) {
                binding.keys = binding.keys.map(|it| it.filter(|&it| Some(it) != key));
                binding.pad = binding.pad.filter(|&it| Some(it) != pad);
            }
            robbed = robbed
                .or((*binding != before && other.control != control).then_some(other.control));
        }
        let binding = &mut self.0[control as usize];
        match slot {
            Slot::FirstKey => binding.keys[0] = key,
            Slot::SecondKey => binding.keys[1] = key,
            Slot::Pad => binding.pad = pad,
        }
        robbed
    }

    /// What is written on the key or the button in a slot.
    pub(crate) fn label(&self, control: Control, slot: Slot) -> Option<String> {
        let binding = self.0[control as usize];
        match slot {
            Slot::FirstKey => binding.keys[0].map(key_label),
            Slot::SecondKey => binding.keys[1].map(key_label),
            Slot::Pad => binding.pad.map(pad_label),
        }
    }

    /// The key to tell the player of.
    pub(crate) fn cap(&self, control: Control) -> String {
        Slot::ALL.iter().find_map(|&slot| self.label(control, slot)).unwrap_or_else(|| "–".into())
    }
}

fn name(key_or_button: Option<impl std::fmt::Debug>) -> String {
    key_or_button.map(|it| format!("{it:?}")).unwrap_or_default()
}

/// The key or button of this [`name`].
pub(super) fn named<T: FromReflect + bevy::reflect::Typed>(name: &str) -> Option<T> {
    // Reflection panics on a variant that does not exist, or that needs fields.
    T::type_info().as_enum().ok()?.variant(name)?.as_unit_variant().ok()?;
    T::from_reflect(&DynamicEnum::new(name, DynamicVariant::Unit))
}

fn key_label(key: KeyCode) -> String {
    let label = match key {
        KeyCode::Escape => "Esc",
        KeyCode::Equal => "+",
        KeyCode::Minus => "-",
        KeyCode::Comma => ",",
        KeyCode::Period => ".",
        KeyCode::Slash => "/",
        KeyCode::Semicolon => ";",
        KeyCode::BracketLeft => "[",
        KeyCode::BracketRight => "]",
        KeyCode::NumpadAdd => "Num +",
        KeyCode::NumpadSubtract => "Num -",
        _ => {
            let name = format!("{key:?}").replace("Numpad", "Num ");
            let bare = ["Key", "Digit", "Arrow"].iter().find_map(|it| name.strip_prefix(it));
            return bare.unwrap_or(&name).into();
        }
    };
    label.into()
}

/// As on an Xbox pad.
fn pad_label(button: GamepadButton) -> String {
    let label = match button {
        GamepadButton::South => "A",
        GamepadButton::East => "B",
        GamepadButton::West => "X",
        GamepadButton::North => "Y",
        GamepadButton::LeftTrigger => "LB",
        GamepadButton::RightTrigger => "RB",
        GamepadButton::LeftTrigger2 => "LT",
        GamepadButton::RightTrigger2 => "RT",
        GamepadButton::LeftThumb => "Left stick",
        GamepadButton::RightThumb => "Right stick",
        _ => return format!("{button:?}").replace("DPad", "Pad "),
    };
    label.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_order_and_no_two_defaults_clash() {
        for (place, it) in CONTROLS.iter().enumerate() {
            assert_eq!(it.control as usize, place);
            for key in it.default.keys.into_iter().flatten() {
                let robbed =
                    Bindings::default().bind(it.control, Slot::FirstKey, Some(Trigger::Key(key)));
                assert_eq!(robbed, None, "{key:?}");
            }
            let button = it.default.pad.map(Trigger::Pad);
            assert_eq!(Bindings::default().bind(it.control, Slot::Pad, button), None, "{button:?}");
        }
    }

    #[test]
    fn a_key_is_taken_from_the_control_that_had_it_and_the_change_is_stored() {
        let (mut bindings, mut stored) = (Bindings::default(), BTreeMap::new());
        let robbed =
            bindings.bind(Control::North, Slot::SecondKey, Some(Trigger::Key(KeyCode::KeyR)));
        assert_eq!(robbed, Some(Control::Restart));
        bindings.write(&mut stored);
        let entries: Vec<_> = stored.iter().map(|(name, keys)| format!("{name}={keys}")).collect();
        assert_eq!(entries, ["north=ArrowUp,KeyR,DPadUp", "restart=,,Select"]);
        assert_eq!(Bindings::read(&stored), bindings);
    }

    #[test]
    fn words_that_name_no_key_bind_nothing() {
        for words in ["", "Flugelhorn,Unidentified,Other", ",,,,"] {
            let bindings = Bindings::read(&[("north".into(), words.into())].into());
            assert_eq!(bindings.cap(Control::North), "–");
        }
    }
}
