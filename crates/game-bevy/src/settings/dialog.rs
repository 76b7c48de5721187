//! The pages of the settings.

use bevy::prelude::*;
use game_files::printable;

use super::{Change, Preferences, keys, switches::Switch};
use crate::{
    Phase,
    action::Action,
    audio::Audio,
    controls::Bindings,
    files::Purpose,
    screen::Screen,
    ui::{
        dialog::Dialog,
        overlay::{Overlay, Uppermost},
        row::{Knob, Row},
    },
};

const TABS: [&str; 6] =
    ["General", "Chips", "Chickens", "Main keys", "Chips keys", "Chickens keys"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Phase::Act))
        .add_systems(Update, show.in_set(Phase::Overlay));
}

#[derive(Component)]
#[require(Overlay)]
struct Open {
    page: usize,
}

fn open(mut actions: MessageReader<Action>, screen: Res<State<Screen>>, mut commands: Commands) {
    if actions.read().filter(|&&action| action == Action::OpenSettings).count() > 0 {
        let page = match screen.get() {
            Screen::Sets | Screen::Tiles => 1,
            Screen::Levels | Screen::Chickens => 2,
            _ => 0,
        };
        commands.spawn(Open { page });
    }
}

fn show(
    mut overlay: Uppermost<Open>,
    preferences: Res<Preferences>,
    bindings: Res<Bindings>,
    audio: Res<Audio>,
) {
    let Some(open) = overlay.get() else { return };
    let page = open.page(open.state.page, TABS.len());
    open.state.page = page;
    let switches = |switches: &[Switch]| switches.iter().map(|it| it.row(&preferences)).collect();
    let mut buttons = vec![("Done", Action::Close)];
    let rows: Vec<Row> = match page {
        0 => {
            [volumes(&preferences, &audio), switches(&[Switch::Fullscreen, Switch::Story])].concat()
        }
        1 => {
            use Switch::{Captions, Passwords, PatientTaps, Pedantic, SmoothMs, StrictRepeat};
            let rules =
                switches(&[SmoothMs, StrictRepeat, PatientTaps, Pedantic, Passwords, Captions]);
            [rules, vec![tileset(&preferences)]].concat()
        }
        2 => switches(&[Switch::Patterns, Switch::AutoSkip, Switch::EdgeScroll]),
        _ => {
            buttons.push(("Put back the usual keys", Action::Set(Change::UsualKeys)));
            keys::rows(keys::PAGES[page - 3], &bindings)
        }
    };
    let rows = [vec![Knob::tabs(TABS, page)], rows].concat();
    open.show(Dialog {
        focus: Some(Action::Page(page)),
        ..Dialog::sheet("Settings", rows, buttons)
    });
}

fn volumes(preferences: &Preferences, audio: &Audio) -> Vec<Row> {
    let silence = if audio.why_silent().is_some() { ". No sound device was found." } else { "" };
    let row = |name, volume, quieter, louder| {
        let knobs = [("Quieter", quieter), ("Louder", louder)];
        let knobs = knobs.map(|(label, change)| Knob::new(label, Action::Set(change)));
        Row::setting(name, format!("Volume {volume} of 10{silence}"), knobs.into())
    };
    vec![
        row("Effects", preferences.effects_volume, Change::QuieterEffects, Change::LouderEffects),
        row("Music", preferences.music_volume, Change::QuieterMusic, Change::LouderMusic),
    ]
}

fn tileset(preferences: &Preferences) -> Row {
    let note = preferences.tileset.as_ref().map_or_else(
        || "Ours. You can use a Tile World bitmap, or an rc file with its sounds.".into(),
        |path| printable(&path.to_string_lossy()).into_owned(),
    );
    let knobs = vec![
        Knob::new("Ours", Action::Set(Change::OwnTileset)).lit(preferences.tileset.is_none()),
        Knob::new("Choose…", Action::Browse(Purpose::Tileset)),
    ];
    Row::setting("Tiles and sounds", note, knobs)
}
