//! Which screen is showing, and the shortcuts that both games share.

use bevy::prelude::*;

use crate::{Phase, action::Action, ui::dialog::Notices};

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
    Tiles,
    Chickens,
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
    keys: Res<ButtonInput<KeyCode>>,
    games: Query<&Progress>,
    notices: Res<Notices>,
    mut actions: MessageWriter<Action>,
) {
    // A stray key must not throw an attempt away, so leaving a level in mid-play takes Ctrl.
    let may_leave = keys.any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight])
        || games.iter().all(|&progress| progress != Progress::Running);
    let pausable = games.iter().any(|&progress| progress != Progress::Over);
    for key in keys.get_just_pressed() {
        actions.write(match key {
            KeyCode::Escape if !notices.is_empty() => Action::Dismiss,
            _ if !notices.is_empty() => continue,
            KeyCode::Escape | KeyCode::Backspace if pausable => Action::Pause,
            KeyCode::Escape => Action::ToTitle,
            KeyCode::KeyR => Action::Restart,
            KeyCode::KeyN | KeyCode::PageDown if may_leave => Action::NextLevel,
            KeyCode::KeyP | KeyCode::PageUp if may_leave => Action::PreviousLevel,
            KeyCode::KeyT if may_leave => Action::SwitchRuleset,
            _ => continue,
        });
    }
}

fn navigate(
    mut actions: MessageReader<Action>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    for action in actions.read() {
        match action {
            Action::PlayChickens => (*screen).set_if_neq(Screen::Chickens),
            Action::PlayTiles => (*screen).set_if_neq(Screen::Tiles),
            Action::ToTitle => (*screen).set_if_neq(Screen::Title),
            Action::Quit => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}
