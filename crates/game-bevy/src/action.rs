//! What a button or a shortcut asks for. Each screen acts on those that concern it.

use bevy::prelude::*;
use chickens_play::Speed;

use crate::{chickens::party, screen::Screen, sets, settings::Change, tiles};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Action>();
}

#[derive(Component, Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Show(Screen),
    /// Go back to wherever this screen was opened from.
    Leave,
    Quit,
    /// Close the notice that is showing.
    Dismiss,
    OpenSettings,
    Set(Change),
    /// Choose a file to open.
    Browse(crate::files::Purpose),

    /// Close the uppermost overlay.
    Close,
    /// Do what it is for.
    Confirm,
    /// Choose the thing at this place in its list.
    Pick(usize),
    /// Turn to its page of this number.
    Page(usize),
    /// Write a letter in its field, or rub the last one out.
    Type(Option<char>),

    /// Open the game's menu, or close it.
    Pause,
    Restart,
    NextLevel,
    PreviousLevel,
    NextGroup,
    PreviousGroup,
    NextPage,
    PreviousPage,
    AskPassword,
    OpenCartoons,
    OpenComputer,
    /// Play the level at this place in the Chickens group, or the tile set.
    Play(usize),
    /// Watch its wins.
    Watch(usize),

    SwitchRuleset,
    Party(party::Deed),
    Sets(sets::Deed),
    Tiles(tiles::Deed),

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
