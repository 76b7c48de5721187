//! The title screen, which leads to either game.

use bevy::prelude::*;
use scene::Subject;

use crate::{
    action::Action,
    chickens,
    screen::Screen,
    sets::Sets,
    ui::{Menu, palette, widgets},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn);
}

fn spawn(chickens: Res<chickens::Library>, sets: Res<Sets>, mut commands: Commands) {
    let cards = children![
        card(
            ("Chickens", Subject::ChickensCard, Action::Show(Screen::Levels)),
            "Switch the glass pipes. Hatch the eggs. Mind the ducks.",
            chickens.shelf().summary(),
        ),
        card(
            ("Chips", Subject::TilesCard, Action::Show(Screen::Sets)),
            "Chip's Challenge level sets, by the MS or the Lynx rules.",
            sets.summary(),
        ),
    ];
    commands.spawn((
        DespawnOnExit(Screen::Title),
        Menu::default(),
        widgets::whole_window(widgets::column(16.0)),
        children![
            widgets::backdrop(Subject::TitleBackdrop, Color::WHITE),
            widgets::picture(Subject::Logo, 600.0, 200.0),
            (widgets::row(36.0), cards),
            (
                widgets::row(12.0),
                children![
                    widgets::button("Construction set", Action::Show(Screen::Editor)),
                    widgets::button("Settings", Action::OpenSettings),
                    widgets::button("Quit", Action::Quit)
                ]
            ),
        ],
    ));
}

fn card(
    (name, picture, action): (&'static str, Subject, Action),
    blurb: &'static str,
    summary: String,
) -> impl Bundle {
    let layout = Node {
        width: px(348),
        padding: px(10).into(),
        border: px(4).into(),
        border_radius: BorderRadius::all(px(20)),
        ..widgets::column(4.0)
    };
    (
        widgets::clickable(name, action, layout),
        children![
            widgets::picture(picture, 320.0, 240.0),
            widgets::bold(name, 32.0, palette::YOLK),
            (
                widgets::plain(blurb, 17.0, palette::TEXT),
                widgets::centred(),
                Node { width: px(300), ..default() }
            ),
            widgets::clipped_line(widgets::plain(summary, 14.0, palette::QUIET)),
        ],
    )
}
