//! Asking for a level's password, in either game.

use bevy::prelude::*;

use crate::{
    Phase,
    action::Action,
    ui::{
        dialog::{Dialog, Notices},
        field::{Field, Fields},
        overlay::Uppermost,
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Password>()
        .add_systems(Update, open.in_set(Phase::Act))
        .add_systems(Update, ask.in_set(Phase::Overlay));
}

/// One that was given, in capitals, for the screen that asked to try.
#[derive(Message)]
pub(crate) struct Password(pub(crate) String);

impl Password {
    pub(crate) fn refuse(&self, levels: &str, notices: &mut Notices) {
        notices.add(
            "That opens nothing",
            [format!("No level of {levels} has the password {}.", self.0)],
        );
    }
}

#[derive(Component)]
#[require(Field)]
struct Asking;

fn open(mut actions: MessageReader<Action>, mut commands: Commands) {
    if actions.read().filter(|&&action| action == Action::AskPassword).count() > 0 {
        commands.spawn(Asking);
    }
}

fn ask(mut overlay: Uppermost<Asking>, fields: Fields, mut commands: Commands) {
    let Some(asking) = overlay.get() else { return };
    let typed = fields.text(asking.entity).to_uppercase();
    if asking.was_asked(Action::Confirm) {
        commands.entity(asking.entity).despawn();
        if !typed.trim().is_empty() {
            commands.write_message(Password(typed.trim().into()));
        }
    }
    let body = "A level opens when you win the one before, or give its password.";
    let buttons = vec![("Open", Action::Confirm), ("Cancel", Action::Close)];
    asking.show(Dialog {
        rows: fields.rows(&typed, "Type the password"),
        focus: Some(Action::Confirm),
        ..Dialog::plain("Password", body, buttons)
    });
}
