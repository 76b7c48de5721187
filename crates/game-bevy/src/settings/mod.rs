//! The player's settings: loading them, changing them and putting them into effect.

mod dialog;
mod keys;
mod switches;

use bevy::{
    prelude::*,
    window::{MonitorSelection, WindowMode},
};
use game_store::Settings;
use scene::Style;
use tile_play::Feel;

use self::switches::Switch;
use crate::{
    Phase,
    action::Action,
    controls::{Bindings, Control, Controls, Slot},
    saves::Saves,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>()
        .add_plugins((dialog::plugin, keys::plugin))
        .add_systems(PreStartup, load)
        .add_systems(Update, (act, apply).chain().in_set(Phase::Act));
}

#[derive(Resource, Default, Deref)]
pub(crate) struct Preferences(Settings);

impl Preferences {
    pub(crate) const fn style(&self) -> Style {
        if self.0.patterns { Style::Patterns } else { Style::Colours }
    }

    pub(crate) fn feel(&self) -> Feel {
        let mut feel = Feel::default();
        (feel.strict_repeat, feel.patient) = (self.strict_repeat, self.patient_taps);
        feel
    }

    /// A change that cannot be saved still holds until the game is closed.
    pub(crate) fn change(&mut self, saves: &mut Saves, change: impl Fn(&mut Settings)) {
        change(&mut self.0);
        saves.consult(|store| store.change_settings(change));
    }

    /// Turns pedantic mode on for this run alone, as the command line does.
    pub(crate) const fn be_pedantic(&mut self) {
        self.0.pedantic = true;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    QuieterEffects,
    LouderEffects,
    QuieterMusic,
    LouderMusic,
    Toggle(Switch),
    OwnTileset,
    Rebind(Control, Slot),
    UsualKeys,
}

fn load(mut preferences: ResMut<Preferences>, mut saves: Saves) {
    preferences.0 = saves.consult(game_store::Store::settings).unwrap_or_default();
}

fn act(
    mut actions: MessageReader<Action>,
    controls: Res<Controls>,
    mut preferences: ResMut<Preferences>,
    mut saves: Saves,
) {
    let asked = actions.read().filter_map(|action| match action {
        Action::Set(change) => Some(*change),
        _ => None,
    });
    let by_key = controls.struck(Control::Fullscreen).then_some(Change::Toggle(Switch::Fullscreen));
    for change in asked.chain(by_key) {
        // Another running copy may have changed the file, so each change is to what is on show.
        let mut shown = preferences.0.clone();
        let (effects, music) = (shown.effects_volume, shown.music_volume);
        let is_on = matches!(change, Change::Toggle(switch) if !*switch.of(&mut shown));
        preferences.change(&mut saves, |it| match change {
            Change::QuieterEffects => it.effects_volume = effects.quieter(),
            Change::LouderEffects => it.effects_volume = effects.louder(),
            Change::QuieterMusic => it.music_volume = music.quieter(),
            Change::LouderMusic => it.music_volume = music.louder(),
            Change::Toggle(switch) => *switch.of(it) = is_on,
            Change::OwnTileset => it.tileset = None,
            Change::UsualKeys => Bindings::default().write(&mut it.bindings),
            Change::Rebind(..) => {}
        });
    }
}

fn apply(
    preferences: Res<Preferences>,
    mut bindings: ResMut<Bindings>,
    window: Single<&mut Window>,
) {
    if !preferences.is_changed() {
        return;
    }
    bindings.set_if_neq(Bindings::read(&preferences.bindings));
    let fullscreen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if preferences.fullscreen { fullscreen } else { WindowMode::Windowed };
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}
