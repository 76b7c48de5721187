//! The player's settings, and the dialog that changes them.

use bevy::prelude::*;
use game_store::Settings;
use scene::Style;

use crate::{
    Phase,
    action::Action,
    audio::Audio,
    saves::Saves,
    ui::dialog::{Dialog, Prompt, Row},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>()
        .add_systems(Startup, load)
        .add_systems(Update, act.in_set(Phase::Act))
        .add_systems(Update, prompt.after(Phase::Show).before(Phase::Present));
}

#[derive(Resource, Default, Deref)]
pub(crate) struct Preferences {
    #[deref]
    settings: Settings,
    pub(crate) dialog_is_open: bool,
}

impl Preferences {
    pub(crate) const fn style(&self) -> Style {
        if self.settings.patterns { Style::Patterns } else { Style::Colours }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    QuieterEffects,
    LouderEffects,
    QuieterMusic,
    LouderMusic,
    Patterns,
    AutoSkip,
    EdgeScroll,
}

impl Change {
    fn apply(self, to: &mut Settings) {
        match self {
            Self::QuieterEffects => to.effects_volume = to.effects_volume.quieter(),
            Self::LouderEffects => to.effects_volume = to.effects_volume.louder(),
            Self::QuieterMusic => to.music_volume = to.music_volume.quieter(),
            Self::LouderMusic => to.music_volume = to.music_volume.louder(),
            Self::Patterns => to.patterns ^= true,
            Self::AutoSkip => to.auto_skip ^= true,
            Self::EdgeScroll => to.edge_scroll ^= true,
        }
    }
}

fn load(mut preferences: ResMut<Preferences>, mut saves: Saves) {
    preferences.settings = saves.consult(game_store::Store::settings).unwrap_or_default();
}

fn act(mut actions: MessageReader<Action>, mut preferences: ResMut<Preferences>, mut saves: Saves) {
    for action in actions.read() {
        match action {
            Action::OpenSettings => preferences.dialog_is_open = true,
            Action::CloseSettings => preferences.dialog_is_open = false,
            // A change that cannot be saved still holds until the game is closed.
            Action::Set(change) => {
                match saves.consult(|store| store.change_settings(|it| change.apply(it))) {
                    Some(settings) => preferences.settings = settings,
                    None => change.apply(&mut preferences.settings),
                }
            }
            _ => {}
        }
    }
}

fn prompt(preferences: Res<Preferences>, audio: Res<Audio>, mut prompt: ResMut<Prompt>) {
    if !preferences.dialog_is_open {
        return;
    }
    let volume = |name, volume, quieter, louder| Row {
        label: format!("{name}: {volume}"),
        buttons: vec![("Quieter", Action::Set(quieter)), ("Louder", Action::Set(louder))],
    };
    let switch = |name: &str, is_on, change| Row {
        label: name.into(),
        buttons: vec![(if is_on { "On" } else { "Off" }, Action::Set(change))],
    };
    let it = &preferences.settings;
    let rows = vec![
        volume("Effects", it.effects_volume, Change::QuieterEffects, Change::LouderEffects),
        volume("Music", it.music_volume, Change::QuieterMusic, Change::LouderMusic),
        switch("Patterns as well as colours", it.patterns, Change::Patterns),
        switch("Finish a level once it is won", it.auto_skip, Change::AutoSkip),
        switch("Scroll at the edge of the view", it.edge_scroll, Change::EdgeScroll),
    ];
    let body = if audio.why_silent().is_some() { "No sound device was found." } else { "" };
    prompt.0 = Some(Dialog {
        rows,
        ..Dialog::plain("Settings", body, vec![("Done", Action::CloseSettings)])
    });
}
