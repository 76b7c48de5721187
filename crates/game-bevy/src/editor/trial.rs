//! Test and debug runs, which borrow the screen of the game.

use bevy::prelude::*;

use super::Workbench;
use crate::{
    Phase,
    chickens::{Library, party::Venue},
    controls::{Control, Controls},
    screen::Screen,
    ui::overlay::Cover,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, go_back.in_set(Phase::Step).run_if(in_state(Screen::Chickens)))
        .add_systems(OnExit(Screen::Chickens), end)
        .add_systems(Update, keep_a_match.in_set(Phase::Show));
}

/// Every way out of a trial leads back to the level, and Escape does so at once.
fn go_back(
    _: If<Res<Workbench>>,
    (keys, controls): (Res<ButtonInput<KeyCode>>, Res<Controls>),
    cover: Cover,
    mut next: ResMut<NextState<Screen>>,
) {
    let is_leaving = !matches!(*next, NextState::Unchanged);
    let is_asked = controls.struck(Control::Back) && !cover.is_on();
    if is_leaving || is_asked || keys.any_just_pressed([KeyCode::F5, KeyCode::F6]) {
        next.set(Screen::Editor);
    }
}

fn end(mut workbench: If<ResMut<Workbench>>, mut library: ResMut<Library>) {
    if let Some(replay) = library.end_trial() {
        workbench.studio.keep_proof(replay);
    }
}

fn keep_a_match(
    mut workbench: If<ResMut<Workbench>>,
    venue: If<Res<Venue>>,
    mut was_won: Local<bool>,
) {
    let win = venue.win();
    if let (false, Some(replay)) = (std::mem::replace(&mut *was_won, win.is_some()), win) {
        workbench.studio.keep_proof(replay);
    }
}
