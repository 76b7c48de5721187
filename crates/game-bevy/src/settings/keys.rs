//! Rebinding keys and gamepad buttons.

use bevy::prelude::*;

use super::{Change, Preferences};
use crate::{
    Phase,
    action::Action,
    controls::{Bindings, CONTROLS, Control, Controls, Listening, Scope, Slot, Trigger},
    saves::Saves,
    ui::{
        dialog::Dialog,
        overlay::{Note, Overlay, Uppermost},
        row::{Knob, Row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Add, Choosing>, mut commands: Commands| {
        commands.init_resource::<Listening>();
    })
    .add_observer(|_: On<Remove, Choosing>, mut commands: Commands| {
        commands.remove_resource::<Listening>();
    })
    .add_systems(Update, open.in_set(Phase::Act))
    .add_systems(Update, choose.in_set(Phase::Overlay));
}

/// Which controls each page has.
pub(super) const PAGES: [fn(Control) -> bool; 3] = [
    |control| is_for_moving(control) || control.description().scope == Scope::BothGames,
    |control| control.description().scope == Scope::Tiles && !is_for_moving(control),
    |control| control.description().scope == Scope::Chickens,
];

const fn is_for_moving(control: Control) -> bool {
    matches!(
        control,
        Control::North | Control::West | Control::South | Control::East | Control::Wait
    )
}

pub(super) fn rows(page: fn(Control) -> bool, bindings: &Bindings) -> Vec<Row> {
    let row = |control: Control| {
        let knob = |slot| {
            let label = bindings.label(control, slot).unwrap_or_else(|| "–".into());
            Knob::new(label, Action::Set(Change::Rebind(control, slot)))
        };
        Row::setting(control.description().label, "", Slot::ALL.map(knob).into())
    };
    let mut controls: Vec<_> =
        CONTROLS.iter().map(|it| it.control).filter(|&it| page(it)).collect();
    controls.sort_by_key(|&control| !is_for_moving(control));
    let advice = "Each has two keys, and then a gamepad button. Choose one to change it.";
    [Row::setting("", advice, Vec::new())]
        .into_iter()
        .chain(controls.into_iter().map(row))
        .collect()
}

/// Waits for a key or a button.
#[derive(Component, Clone, Copy)]
#[require(Overlay)]
struct Choosing(Control, Slot);

fn open(mut actions: MessageReader<Action>, mut commands: Commands) {
    for action in actions.read() {
        if let Action::Set(Change::Rebind(control, slot)) = *action {
            commands.spawn(Choosing(control, slot));
        }
    }
}

fn choose(
    mut overlay: Uppermost<Choosing>,
    (controls, bindings, listening): (Res<Controls>, Res<Bindings>, Option<Res<Listening>>),
    (mut preferences, mut saves): (ResMut<Preferences>, Saves),
    mut commands: Commands,
) {
    let Some(choosing) = overlay.get() else { return };
    let Choosing(control, slot) = *choosing.state;
    // The key that opened this dialog is no answer to it.
    let struck = controls.last_struck.filter(|_| listening.is_some_and(|it| !it.is_added()));
    let answer = match (struck, slot) {
        (Some(Trigger::Key(KeyCode::Escape) | Trigger::Pad(GamepadButton::Start)), _) => {
            return commands.entity(choosing.entity).despawn();
        }
        (Some(Trigger::Key(KeyCode::Delete)), _) => Some(None),
        (Some(Trigger::Pad(_)), Slot::Pad)
        | (Some(Trigger::Key(_)), Slot::FirstKey | Slot::SecondKey) => Some(struck),
        _ => choosing.was_asked(Action::Confirm).then_some(None),
    };
    if let Some(trigger) = answer {
        let mut bindings = bindings.clone();
        let robbed = bindings.bind(control, slot, trigger);
        preferences.change(&mut saves, |settings| bindings.write(&mut settings.bindings));
        commands.entity(choosing.entity).despawn();
        if let Some(robbed) = robbed {
            let body = format!("“{}” had it, and no longer does.", robbed.description().label);
            commands.spawn(Note(Dialog::note("That one was in use", &body)));
        }
    }
    let what = if slot == Slot::Pad { "gamepad button" } else { "key" };
    let body = format!(
        "Press a {what} for it.\nDelete leaves it with none. Esc or Start keeps it as it is."
    );
    let buttons = vec![("None", Action::Confirm), ("Cancel", Action::Close)];
    choosing.show(Dialog::plain(control.description().label, &body, buttons));
}
