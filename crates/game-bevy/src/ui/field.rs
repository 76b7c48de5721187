//! A line of text in an overlay, written by keyboard or, letter by letter, by gamepad.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{
    overlay::{Overlay, Overlays},
    row::{Knob, Row},
};
use crate::{Phase, action::Action, controls::Typing};

/// Room for any path that a person would type.
const LONGEST: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Add, Field>, mut commands: Commands| {
        commands.init_resource::<Typing>();
    })
    .add_observer(|_: On<Remove, Field>, fields: Query<&Field>, mut commands: Commands| {
        if fields.count() <= 1 {
            commands.remove_resource::<Typing>();
        }
    })
    .add_systems(Update, write.in_set(Phase::Act));
}

#[derive(Component, Default)]
#[require(Overlay)]
pub(crate) struct Field(String);

impl Field {
    pub(crate) const fn holding(text: String) -> Self {
        Self(text)
    }
}

fn write(
    mut keys: MessageReader<KeyboardInput>,
    mut actions: MessageReader<Action>,
    overlays: Res<Overlays>,
    mut fields: Query<&mut Field>,
) {
    let typed = keys.read().filter(|key| key.state.is_pressed()).flat_map(|key| {
        let letters = key.text.iter().flat_map(|text| text.chars()).filter(|it| !it.is_control());
        letters.map(Some).chain((key.logical_key == Key::Backspace).then_some(None))
    });
    let chosen = actions.read().filter_map(|action| match action {
        Action::Type(letter) => Some(*letter),
        _ => None,
    });
    let letters: Vec<Option<char>> = typed.chain(chosen).collect();
    let Some(mut field) = overlays.uppermost().and_then(|it| fields.get_mut(it).ok()) else {
        return;
    };
    for letter in letters {
        match letter {
            Some(letter) if field.0.len() < LONGEST => field.0.push(letter),
            Some(_) => {}
            None => _ = field.0.pop(),
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct Fields<'w, 's> {
    fields: Query<'w, 's, &'static mut Field>,
    pads: Query<'w, 's, (), With<Gamepad>>,
}

impl Fields<'_, '_> {
    pub(crate) fn text(&self, overlay: Entity) -> String {
        self.fields.get(overlay).map(|field| field.0.clone()).unwrap_or_default()
    }

    pub(crate) fn clear(&mut self, overlay: Entity) {
        if let Ok(mut field) = self.fields.get_mut(overlay) {
            field.0.clear();
        }
    }

    /// Whether [`rows`](Self::rows) has letters to choose from, and so takes more room.
    pub(crate) fn has_letters(&self) -> bool {
        !self.pads.is_empty()
    }

    /// A field that shows `text`, or else `hint`, with letters to choose if there is a gamepad.
    pub(crate) fn rows(&self, text: &str, hint: &'static str) -> Vec<Row> {
        let mut rows = vec![Row::Field { text: text.into(), hint }];
        if self.has_letters() {
            let knob = |letter: char| Knob::new(letter, Action::Type(Some(letter)));
            let strip = |letters: &str| Row::Strip(letters.chars().map(knob).collect());
            rows.extend(["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ"].map(strip));
            let others = [
                Knob::new("Space", Action::Type(Some(' '))),
                Knob::new("Rub out", Action::Type(None)),
            ];
            rows.push(Row::Strip("0123456789.:".chars().map(knob).chain(others).collect()));
        }
        rows
    }
}
