//! Which screen is showing, and the shortcuts that both games share.

use bevy::prelude::*;

use crate::{
    Phase,
    action::Action,
    controls::{Control, Controls},
    ui::{dialog::Dialog, overlay::Cover},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_systems(Update, shortcuts.in_set(Phase::Input))
        .add_systems(Update, navigate.in_set(Phase::Act));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    /// Before the command line has been acted on.
    #[default]
    Starting,
    Title,
    /// The library of the tile game.
    Sets,
    Tiles,
    /// A tile level under both rulesets at once.
    Split,
    /// The route lab.
    Lab,
    /// The level browser of Chickens.
    Levels,
    Chickens,
    /// The seats of a party of Chickens, and its match.
    Lobby,
    Match,
    /// A circuit of Chickens, with its instruments.
    Sandbox,
    /// A cartoon of its story.
    Cinema,
    /// The construction set of Chickens.
    Editor,
}

/// How far an attempt has got. It is a component of the game's entity.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Progress {
    /// The clock waits for the player.
    #[default]
    Ready,
    Running,
    /// `started` says what resuming goes back to.
    Paused {
        started: bool,
    },
    Over,
}

impl Progress {
    pub(crate) fn start(&mut self) {
        if *self == Self::Ready {
            *self = Self::Running;
        }
    }

    pub(crate) fn toggle_pause(&mut self) {
        *self = match *self {
            Self::Ready => Self::Paused { started: false },
            Self::Running => Self::Paused { started: true },
            Self::Paused { started: false } => Self::Ready,
            Self::Paused { started: true } => Self::Running,
            Self::Over => Self::Over,
        };
    }
}

impl std::fmt::Display for Progress {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Ready => "ready",
            Self::Running => "running",
            Self::Paused { .. } => "paused",
            Self::Over => "over",
        })
    }
}

fn shortcuts(
    (keys, controls): (Res<ButtonInput<KeyCode>>, Res<Controls>),
    (cover, dialog): (Cover, Query<(), With<Dialog>>),
    screen: Res<State<Screen>>,
    game: Option<Single<&Progress>>,
    mut actions: MessageWriter<Action>,
) {
    let progress = game.map(|progress| **progress);
    let is_in_a_menu = (progress.is_none()
        && !matches!(screen.get(), Screen::Match | Screen::Split))
        || !dialog.is_empty();
    if controls.struck(Control::Back) || (controls.struck(Control::Cancel) && is_in_a_menu) {
        actions.write_batch(cover.way_out().or(match (screen.get(), progress) {
            (
                Screen::Starting | Screen::Title | Screen::Editor | Screen::Lab | Screen::Sandbox,
                _,
            ) => None,
            (Screen::Split | Screen::Lobby, _) => Some(Action::Leave),
            (Screen::Match, _) => Some(Action::Pause),
            (Screen::Chickens, Some(Progress::Over)) | (Screen::Cinema, _) => {
                Some(Action::Show(Screen::Levels))
            }
            (Screen::Tiles, Some(Progress::Over)) => Some(Action::Show(Screen::Sets)),
            (_, None | Some(Progress::Over)) => Some(Action::Show(Screen::Title)),
            (_, Some(_)) => Some(Action::Pause),
        }));
    }
    if cover.is_on() || progress.is_none() {
        return;
    }
    actions.write_batch(controls.struck(Control::Restart).then_some(Action::Restart));
    actions.write_batch(controls.struck(Control::Pause).then_some(Action::Pause));
    if *screen == Screen::Chickens && keys.any_just_pressed([KeyCode::KeyN, KeyCode::PageDown]) {
        // A stray key must not throw an attempt away, so leaving a level in mid-play takes Ctrl.
        let may_leave = controls.ctrl || progress != Some(Progress::Running);
        actions.write(if may_leave { Action::NextLevel } else { Action::Finish });
    }
}

fn navigate(
    mut actions: MessageReader<Action>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    for action in actions.read() {
        match action {
            Action::Show(wanted) => (*screen).set_if_neq(*wanted),
            Action::Quit => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}
