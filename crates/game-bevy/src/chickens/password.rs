//! Opening a level by its password.

use bevy::prelude::*;

use super::Library;
use crate::{Phase, action::Action, password::Password, saves::Saves, screen::Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, unlock.in_set(Phase::Act).run_if(in_state(Screen::Levels)));
}

fn unlock(
    mut passwords: MessageReader<Password>,
    mut library: ResMut<Library>,
    mut saves: Saves,
    mut commands: Commands,
) {
    for password in passwords.read() {
        // Changing the library lays the browser out anew, so a wrong password must not.
        let find = |group: usize| {
            let mut levels = library.groups.levels()[group].levels().iter();
            Some((group, levels.position(|it| it.password.to_uppercase() == password.0)?))
        };
        let mut groups =
            [library.groups.place()].into_iter().chain(0..library.groups.levels().len());
        let Some((group, place)) = groups.find_map(find) else {
            password.refuse("any group", &mut saves.notices);
            continue;
        };
        library.groups.set_place(group);
        let shelf = library.shelf_mut();
        shelf.set_place(place);
        let stage = shelf.current_mut();
        stage.password_given = true;
        if let Ok(level) = &stage.level {
            saves.consult(|store| {
                store.change_chickens_notes(level, |notes| notes.password_given = true)
            });
        }
        commands.write_message(Action::Play(place));
    }
}
