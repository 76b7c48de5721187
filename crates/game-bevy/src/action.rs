//! What a button or a shortcut asks for. Each screen acts on those that concern it.

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Action>();
}

#[derive(Component, Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    PlayChickens,
    PlayTiles,
    Quit,
    /// Close the notice that is showing.
    Dismiss,
    ToTitle,
    /// Pause, or carry on.
    Pause,
    Restart,
    NextLevel,
    PreviousLevel,
    SwitchRuleset,
    /// Chickens: let go of every egg in a cup.
    ReleaseAll,
    /// Chickens: end a level that is won, without waiting for more fowl.
    Finish,
}
