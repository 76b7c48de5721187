//! What a button or a shortcut asks for. Each screen acts on those that concern it.

use bevy::prelude::*;
use chickens_play::Speed;

use crate::{screen::Screen, settings::Change};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Action>();
}

#[derive(Component, Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Show(Screen),
    Quit,
    /// Close the notice that is showing.
    Dismiss,
    OpenSettings,
    Set(Change),
    CloseSettings,

    /// Open the game's menu, or close it.
    Pause,
    Restart,
    NextLevel,
    PreviousLevel,
    SwitchRuleset,

    NextGroup,
    PreviousGroup,
    NextPage,
    PreviousPage,
    AskPassword,
    TryPassword,
    CancelPassword,
    /// Play the level at this place in the Chickens group.
    Play(usize),
    /// Watch its wins.
    Watch(usize),

    /// Skip the flyby, or start the clock.
    Begin,
    /// Change to this speed, or back from it to the usual one.
    Speed(Speed),
    /// Wind back a few seconds, and pause there.
    WindBack,
    /// End a level that is won, without waiting for more fowl.
    Finish,
    GiveUp,
}
