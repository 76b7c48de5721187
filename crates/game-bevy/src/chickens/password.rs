//! Opening a level by its password.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::Library;
use crate::{
    Phase,
    action::Action,
    controls::Typing,
    saves::Saves,
    screen::Screen,
    ui::dialog::{Dialog, Prompt},
};

const LONGEST: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (type_in.in_set(Phase::Input), act.in_set(Phase::Act), prompt.in_set(Phase::Show)),
    );
}

fn type_in(mut keys: MessageReader<KeyboardInput>, mut typing: Option<ResMut<Typing>>) {
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        let Some(Typing(text)) = typing.as_deref_mut() else { continue };
        if key.logical_key == Key::Backspace {
            text.pop();
        } else if text.chars().count() < LONGEST {
            let typed = key.text.iter().flat_map(|typed| typed.chars());
            text.extend(typed.filter(|letter| !letter.is_control()).flat_map(char::to_uppercase));
        }
    }
}

fn act(
    mut actions: ParamSet<(MessageReader<Action>, MessageWriter<Action>)>,
    typing: Option<Res<Typing>>,
    mut library: ResMut<Library>,
    mut saves: Saves,
    mut commands: Commands,
) {
    for action in actions.p0().read().copied().collect::<Vec<_>>() {
        match (action, typing.as_deref()) {
            (Action::AskPassword, _) => commands.init_resource::<Typing>(),
            (Action::CancelPassword, _) => commands.remove_resource::<Typing>(),
            (Action::TryPassword, Some(Typing(typed))) => {
                commands.remove_resource::<Typing>();
                actions
                    .p1()
                    .write_batch(unlock(&mut library, typed.trim(), &mut saves).map(Action::Play));
            }
            _ => {}
        }
    }
}

/// The place of the level that `typed` opens.
fn unlock(library: &mut ResMut<Library>, typed: &str, saves: &mut Saves) -> Option<usize> {
    if typed.is_empty() {
        return None;
    }
    // Changing the library lays the browser out anew, so a wrong password must not.
    let Some(place) =
        library.shelf().levels().iter().position(|it| it.password.to_uppercase() == typed)
    else {
        let why = format!("No level of {} has the password {typed}.", library.shelf().name);
        saves.notices.add("That opens nothing", [why]);
        return None;
    };
    let shelf = library.shelf_mut();
    shelf.set_place(place);
    let stage = shelf.current_mut();
    stage.password_given = true;
    if let Ok(level) = &stage.level {
        saves.consult(|store| {
            store.change_chickens_notes(level, |notes| notes.password_given = true)
        });
    }
    Some(place)
}

fn prompt(typing: If<Res<Typing>>, screen: Res<State<Screen>>, mut prompt: ResMut<Prompt>) {
    if *screen == Screen::Levels {
        let buttons = vec![("Open", Action::TryPassword), ("Cancel", Action::CancelPassword)];
        let Typing(typed) = &**typing;
        prompt.0 = Some(Dialog::plain(
            "Password",
            &format!(
                "A level opens when you win the one before,\nor type its password.\n\n{typed}_"
            ),
            buttons,
        ));
    }
}
