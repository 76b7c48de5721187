//! The speaker, and the sounds of the menus.

use bevy::prelude::*;
use sound::{Effect, Speaker, Tune};

use crate::{Phase, action::Action, screen::Screen, settings::Preferences};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Audio>().add_systems(Update, (set_the_mood, click).in_set(Phase::Show));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Audio(Speaker);

fn set_the_mood(
    screen: Res<State<Screen>>,
    preferences: Res<Preferences>,
    mut audio: ResMut<Audio>,
) {
    audio.set_volumes(preferences.effects_volume.step(), preferences.music_volume.step());
    let tune = match screen.get() {
        // A game of Chickens conducts its own.
        Screen::Chickens | Screen::Match => return,
        Screen::Title | Screen::Levels | Screen::Sets | Screen::Lobby => Some(Tune::Title),
        _ => None,
    };
    audio.countdown(None);
    audio.pause_music(false);
    audio.music(tune);
}

fn click(mut actions: MessageReader<Action>, mut audio: ResMut<Audio>) {
    for action in actions.read() {
        audio.play(match action {
            Action::Begin | Action::Finish | Action::GiveUp => continue,
            Action::Dismiss | Action::Close | Action::Leave => Effect::MenuBack,
            _ => Effect::MenuChoose,
        });
    }
}
