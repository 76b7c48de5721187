//! The title screen, which leads to everything else.

use bevy::prelude::*;
use scene::Subject;

use crate::{
    action::Action,
    chickens::{self, party::Deed},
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
            ("Party", Subject::PartyCard, Deed::Gather.into()),
            "Chickens for two to eight, as rivals or together.",
            "Friends here, or the computer".into(),
        ),
        card(
            ("Computer", Subject::ComputerCard, Action::OpenComputer),
            "A whole computer that runs on ducks' eggs.",
            "With its parts, to play with".into(),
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
            widgets::picture(Subject::Logo, 690.0, 230.0),
            (widgets::row(12.0), cards),
            (
                widgets::row(12.0),
                children![
                    widgets::button("Host a game", Deed::OfferHosting.into()),
                    widgets::button("Join a game", Deed::OfferJoining.into()),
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
        width: px(266),
        padding: px(9).into(),
        border: px(4).into(),
        border_radius: BorderRadius::all(px(20)),
        ..widgets::column(4.0)
    };
    (
        widgets::clickable(name, action, layout),
        children![
            widgets::picture(picture, 240.0, 180.0),
            widgets::bold(name, 30.0, palette::YOLK),
            (
                widgets::plain(blurb, 16.0, palette::TEXT),
                widgets::centred(),
                Node { width: px(236), ..default() }
            ),
            widgets::clipped_line(widgets::plain(summary, 13.0, palette::QUIET)),
        ],
    )
}
