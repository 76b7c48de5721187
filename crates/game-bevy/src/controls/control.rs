//! Everything that a key or a button can mean, and the keys and buttons that do so at first.

use bevy::prelude::{GamepadButton as Pad, KeyCode as Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Up,
    Down,
    Left,
    Right,
    Choose,
    /// As `Choose` in a menu, by a key that has other work in play.
    Press,
    Back,
    /// As `Back` in a menu, by a button that has other work in play.
    Cancel,
    HopOn,
    HopBack,
    PageOn,
    PageBack,
    Fullscreen,

    Restart,
    Rewind,
    Slow,
    Pause,

    North,
    West,
    South,
    East,
    Wait,
    Turns,
    WholeMap,
    Watch,
    SwitchRuleset,
    NextLevel,
    PreviousLevel,
    Stepping,
    RandomFloor,
    Help,
    Split,
    Lab,
    StepBack,
    StepOn,

    ReleaseAll,
    Freeze,
    Fast,
    ZoomIn,
    ZoomOut,
    Tag,
    GiveUp,
}

/// Where a control has a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// These cannot be rebound, so that no change can lock a player out of the settings.
    Menus,
    BothGames,
    Tiles,
    Chickens,
}

impl Scope {
    /// Whether one key for a control of each would do two things at once.
    pub(super) fn clashes_with(self, other: Self) -> bool {
        let both = [self, other];
        !both.contains(&Self::Menus) && (self == other || both.contains(&Self::BothGames))
    }
}

/// Two keys and a gamepad button, any of which may be missing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Binding {
    pub(crate) keys: [Option<Key>; 2],
    pub(crate) pad: Option<Pad>,
}

#[derive(Debug)]
pub(crate) struct Description {
    pub(crate) control: Control,
    pub(crate) scope: Scope,
    /// What the settings file calls it, for good.
    pub(super) name: &'static str,
    pub(crate) label: &'static str,
    pub(super) default: Binding,
}

impl Control {
    pub(crate) const fn description(self) -> &'static Description {
        &CONTROLS[self as usize]
    }
}

/// In the order of [`Control`].
#[rustfmt::skip]
pub(crate) const CONTROLS: [Description; 42] = {
    use Control as C;
    use Scope::{BothGames, Chickens, Menus, Tiles};
    const fn row(
        control: Control,
        scope: Scope,
        (name, label): (&'static str, &'static str),
        keys: &[Key],
        pad: &[Pad],
    ) -> Description {
        let second = if let [_, second] = keys { Some(*second) } else { None };
        let default = Binding { keys: [keys.first().copied(), second], pad: pad.first().copied() };
        Description { control, scope, name, label, default }
    }
    const FIXED: (&str, &str) = ("", "");
    [
        row(C::Up, Menus, FIXED, &[Key::ArrowUp], &[Pad::DPadUp]),
        row(C::Down, Menus, FIXED, &[Key::ArrowDown], &[Pad::DPadDown]),
        row(C::Left, Menus, FIXED, &[Key::ArrowLeft], &[Pad::DPadLeft]),
        row(C::Right, Menus, FIXED, &[Key::ArrowRight], &[Pad::DPadRight]),
        row(C::Choose, Menus, FIXED, &[Key::Enter, Key::NumpadEnter], &[Pad::South]),
        row(C::Press, Menus, FIXED, &[Key::Space], &[]),
        row(C::Back, Menus, FIXED, &[Key::Escape], &[Pad::Start]),
        row(C::Cancel, Menus, FIXED, &[], &[Pad::East]),
        row(C::HopOn, Menus, FIXED, &[Key::Tab, Key::KeyE], &[Pad::RightTrigger]),
        row(C::HopBack, Menus, FIXED, &[Key::KeyQ], &[Pad::LeftTrigger]),
        row(C::PageOn, Menus, FIXED, &[Key::PageDown], &[Pad::RightTrigger2]),
        row(C::PageBack, Menus, FIXED, &[Key::PageUp], &[Pad::LeftTrigger2]),
        row(C::Fullscreen, Menus, FIXED, &[Key::F11], &[]),

        row(C::Restart, BothGames, ("restart", "Restart"), &[Key::KeyR], &[Pad::Select]),
        row(C::Rewind, BothGames, ("rewind", "Rewind, while held"), &[Key::KeyZ], &[Pad::LeftTrigger2]),
        row(C::Slow, BothGames, ("slow", "Slow motion"), &[Key::KeyX], &[Pad::East]),
        row(C::Pause, BothGames, ("menu", "Pause and menu, besides Esc"), &[Key::Backspace], &[]),

        row(C::North, Tiles, ("north", "Move up"), &[Key::ArrowUp, Key::KeyW], &[Pad::DPadUp]),
        row(C::West, Tiles, ("west", "Move left"), &[Key::ArrowLeft, Key::KeyA], &[Pad::DPadLeft]),
        row(C::South, Tiles, ("south", "Move down"), &[Key::ArrowDown, Key::KeyS], &[Pad::DPadDown]),
        row(C::East, Tiles, ("east", "Move right"), &[Key::ArrowRight, Key::KeyD], &[Pad::DPadRight]),
        row(C::Wait, Tiles, ("wait", "Start the clock, or wait a turn"), &[Key::Space, Key::Enter], &[Pad::South]),
        row(C::Turns, Tiles, ("turns", "Turn-based play"), &[Key::KeyC], &[Pad::RightTrigger2]),
        row(C::WholeMap, Tiles, ("whole-map", "Whole map"), &[Key::KeyM], &[Pad::North]),
        row(C::Watch, Tiles, ("watch", "Watch a replay"), &[Key::Tab], &[Pad::West]),
        row(C::SwitchRuleset, Tiles, ("ruleset", "MS or Lynx rules"), &[Key::KeyT], &[Pad::RightThumb]),
        row(C::NextLevel, Tiles, ("next-level", "Next level"), &[Key::KeyN], &[Pad::RightTrigger]),
        row(C::PreviousLevel, Tiles, ("previous-level", "Previous level"), &[Key::KeyP], &[Pad::LeftTrigger]),
        row(C::Stepping, Tiles, ("stepping", "Even or odd step"), &[Key::KeyO], &[]),
        row(C::RandomFloor, Tiles, ("random-floor", "Turn the random force floors"), &[Key::KeyF], &[]),
        row(C::Help, Tiles, ("help", "Help"), &[Key::KeyH, Key::F1], &[Pad::LeftThumb]),
        row(C::Split, Tiles, ("split", "MS and Lynx side by side"), &[Key::KeyV], &[]),
        row(C::Lab, Tiles, ("lab", "The route lab"), &[Key::KeyL], &[]),
        row(C::StepBack, Tiles, ("step-back", "Side by side: a tick back"), &[Key::Comma], &[]),
        row(C::StepOn, Tiles, ("step-on", "Side by side: a tick on"), &[Key::Period], &[]),

        row(C::ReleaseAll, Chickens, ("release-all", "Release every egg"), &[Key::Space], &[Pad::West]),
        row(C::Freeze, Chickens, ("freeze", "Pause, and go on switching"), &[Key::KeyP], &[Pad::North]),
        row(C::Fast, Chickens, ("fast", "Fast-forward, while held"), &[Key::KeyF], &[Pad::RightTrigger2]),
        row(C::ZoomIn, Chickens, ("zoom-in", "Zoom in"), &[Key::Equal, Key::NumpadAdd], &[Pad::RightThumb]),
        row(C::ZoomOut, Chickens, ("zoom-out", "Zoom out"), &[Key::Minus, Key::NumpadSubtract], &[Pad::LeftThumb]),
        row(C::Tag, Chickens, ("bell", "Put a bell on a pipe"), &[Key::KeyB], &[]),
        row(C::GiveUp, Chickens, ("give-up", "Give up"), &[Key::KeyG], &[]),
    ]
};
