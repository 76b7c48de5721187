//! Everything that a menu, a button or a key can ask for, with its words, icon and shortcut.

use art::Icon;
use chickens_edit::{Family, Tool};
use chickens_sim::Transform;
use egui::{Key, KeyboardShortcut, ModifierNames, Modifiers};

use crate::inspector::Tab;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    New,
    Open,
    Save,
    SaveAs,
    Lock,
    Share,
    Import,
    Leave,

    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    Transform(Transform),
    Shuffle,
    KeepClip,
    Favourite,

    Take(Tool),
    Scatter,
    /// The next block of the family with this index.
    Family(usize),
    Recent(usize),
    Favoured(usize),
    NextColour,
    PreviousColour,

    AddLevel,
    CopyLevel,
    DeleteLevel,
    MoveEarlier,
    MoveLater,
    PreviousLevel,
    NextLevel,
    ThinkUpName,
    Test,
    Debug,
    Scan,

    ZoomIn,
    ZoomOut,
    ZoomToFit,
    Show(Tab),
    Help,
}

/// How a command is offered.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Offer {
    pub(crate) name: &'static str,
    pub(crate) tip: &'static str,
    pub(crate) icon: Option<Icon>,
    pub(crate) shortcut: KeyboardShortcut,
}

/// The recent blocks, and the favourites, that have a key.
pub(crate) const KEYED: usize = 5;
const DIGITS: [Key; 2 * KEYED] = {
    use Key::{Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9};
    [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Num0]
};

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

type Row = (Option<Icon>, Modifiers, Key, &'static str, &'static str);

impl Command {
    pub(crate) const TRANSFORMS: [Self; 4] = [
        Self::Transform(Transform::TurnAnticlockwise),
        Self::Transform(Transform::TurnClockwise),
        Self::Transform(Transform::MirrorLeftRight),
        Self::Transform(Transform::MirrorTopBottom),
    ];
    pub(crate) const TOOLS: [Self; 9] = [
        Self::Take(Tool::Pipe),
        Self::Take(Tool::Select),
        Self::Take(Tool::Erase),
        Self::Take(Tool::Paint),
        Self::Take(Tool::Pipette),
        Self::Take(Tool::Question),
        Self::Scatter,
        Self::Take(Tool::Block),
        Self::Take(Tool::Flyby),
    ];
    /// The menus, each in its sections.
    pub(crate) const MENUS: [(&'static str, &'static [&'static [Self]]); 4] = [
        (
            "File",
            &[
                &[Self::New, Self::Open, Self::Save, Self::SaveAs, Self::Lock],
                &[Self::Share, Self::Import],
                &[Self::Leave],
            ],
        ),
        (
            "Edit",
            &[
                &[Self::Undo, Self::Redo],
                &[Self::Cut, Self::Copy, Self::Paste, Self::Delete, Self::SelectAll],
                &Self::TRANSFORMS,
                &[Self::Shuffle, Self::KeepClip, Self::Favourite],
            ],
        ),
        (
            "Level",
            &[
                &[Self::Test, Self::Debug, Self::Scan],
                &[Self::AddLevel, Self::CopyLevel, Self::DeleteLevel, Self::ThinkUpName],
                &[Self::PreviousLevel, Self::NextLevel, Self::MoveEarlier, Self::MoveLater],
            ],
        ),
        ("View", &[&[Self::ZoomIn, Self::ZoomOut, Self::ZoomToFit], &[Self::Help]]),
    ];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (Self::MENUS.into_iter().flat_map(|(_, sections)| sections.concat()))
            .chain(Self::TOOLS)
            .chain((0..Family::ALL.len()).map(Self::Family))
            .chain((0..KEYED).flat_map(|n| [Self::Recent(n), Self::Favoured(n)]))
            .chain([Self::NextColour, Self::PreviousColour])
            .chain(Tab::ALL.map(Self::Show))
    }

    /// The command that a key asks for.
    pub(crate) fn of_key(key: Key, modifiers: Modifiers) -> Option<Self> {
        match key {
            Key::Z if modifiers.matches_exact(CTRL_SHIFT) => Some(Self::Redo),
            Key::Backspace if modifiers.is_none() => Some(Self::Delete),
            Key::Plus | Key::Equals => Some(Self::ZoomIn),
            _ => Self::all().find(|command| {
                let shortcut = command.offer().shortcut;
                shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers)
            }),
        }
    }

    /// Whether its key means nothing to a text field, and so works while one is being typed in.
    pub(crate) const fn works_while_typing(self) -> bool {
        use Command::{Debug, Help, New, Open, Save, SaveAs, Scan, Test};
        matches!(self, New | Open | Save | SaveAs | Test | Debug | Scan | Help)
    }

    /// Its shortcut in words.
    pub(crate) fn keys(self) -> String {
        let shortcut = self.offer().shortcut;
        match shortcut.logical_key {
            Key::OpenBracket | Key::CloseBracket | Key::Plus | Key::Minus => {
                shortcut.logical_key.symbol_or_name().into()
            }
            _ => shortcut.format(&ModifierNames::NAMES, cfg!(target_os = "macos")),
        }
    }

    pub(crate) fn offer(self) -> Offer {
        let (icon, modifiers, key, name, tip) = self.row();
        Offer { name, tip, icon, shortcut: KeyboardShortcut::new(modifiers, key) }
    }

    #[rustfmt::skip]
    fn row(self) -> Row {
        match self {
            Self::New => (None, CTRL, Key::N, "New group", "Start again with one empty level."),
            Self::Open => (None, CTRL, Key::O, "Open…", "Open a group of levels."),
            Self::Save => (Some(Icon::Save), CTRL, Key::S, "Save", "Save the group, finished or not."),
            Self::SaveAs => (None, CTRL_SHIFT, Key::S, "Save as…", "Save the group as another file."),
            Self::Lock => (Some(Icon::Lock), CTRL, Key::L, "Lock…", "Ask for a password before the group is edited. Anyone can still play it."),
            Self::Share => (Some(Icon::Share), CTRL, Key::E, "Share", "Copy this level as a short code or as text."),
            Self::Import => (None, CTRL, Key::I, "Import…", "Add a level from a share code or from text."),
            Self::Leave => (None, CTRL, Key::W, "Main menu", "Leave the construction set."),
            Self::Undo => (Some(Icon::Undo), CTRL, Key::Z, "Undo", "Take back the last step. There is no limit."),
            Self::Redo => (Some(Icon::Redo), CTRL, Key::Y, "Redo", "Make the step that was undone again."),
            Self::Cut => (Some(Icon::Cut), CTRL, Key::X, "Cut", "Copy the selection and erase it."),
            Self::Copy => (Some(Icon::Copy), CTRL, Key::C, "Copy", "Copy the selection. It is on the clipboard as a share code."),
            Self::Paste => (Some(Icon::Paste), CTRL, Key::V, "Paste", "Stamp what was copied, or take a share code from the clipboard."),
            Self::Delete => (Some(Icon::Bin), PLAIN, Key::Delete, "Delete", "Erase the selected blocks."),
            Self::SelectAll => (None, CTRL, Key::A, "Select all", "Select the whole level."),
            Self::Transform(Transform::TurnClockwise) => (Some(Icon::TurnClockwise), PLAIN, Key::R, "Rotate right", "Turn the block or clip in hand, or else the selection."),
            Self::Transform(Transform::TurnAnticlockwise) => (Some(Icon::TurnAnticlockwise), SHIFT, Key::R, "Rotate left", "Turn the block or clip in hand, or else the selection."),
            Self::Transform(Transform::MirrorLeftRight) => (Some(Icon::MirrorLeftRight), PLAIN, Key::F, "Flip across", "Mirror the block or clip in hand, or else the selection."),
            Self::Transform(Transform::MirrorTopBottom) => (Some(Icon::MirrorTopBottom), SHIFT, Key::F, "Flip over", "Mirror the block or clip in hand, or else the selection."),
            Self::Shuffle => (Some(Icon::Shuffle), PLAIN, Key::U, "Shuffle layers", "Stack crossing pipes in a random order: those selected, or else all."),
            Self::KeepClip => (Some(Icon::Add), CTRL, Key::K, "Keep as a clip…", "Put the selection, or the clip in hand, in your library."),
            Self::Favourite => (Some(Icon::Star), CTRL, Key::B, "Favourite", "Add the block on show to your favourites, or take it off them."),
            Self::Take(Tool::Pipe) => (Some(Icon::Pipe), PLAIN, Key::P, "Lay pipe", "Drag in any of eight directions. Drag out of a pipe to make a junction, and back to take it up."),
            Self::Take(Tool::Select) => (Some(Icon::Select), PLAIN, Key::V, "Select", "Drag to select, with Shift to add. Drag the selection to move it."),
            Self::Take(Tool::Erase) => (Some(Icon::Erase), PLAIN, Key::E, "Eraser", "Click or drag to erase blocks. With Shift, only the nearest layer goes."),
            Self::Take(Tool::Paint) => (Some(Icon::Paint), PLAIN, Key::C, "Paint", "Click to colour a run of pipe. With Shift, one block only."),
            Self::Take(Tool::Pipette) => (Some(Icon::Pipette), PLAIN, Key::I, "Pipette", "Click a block to take one like it. Alt and a click does so with any tool."),
            Self::Take(Tool::Question) => (Some(Icon::Question), PLAIN, Key::Q, "Question mark", "Click to put down a random block."),
            Self::Take(Tool::Flyby) => (Some(Icon::Flyby), PLAIN, Key::Y, "Flyby point", "Click the places that the view visits before play begins."),
            Self::Take(Tool::Stamp) => (Some(Icon::Paste), CTRL, Key::V, "Stamp", "Click to put the clip down. R turns it, F flips it, and with Shift its gaps erase nothing."),
            Self::Take(_) => (None, PLAIN, Key::B, "Last block", "Click to put it down: it turns to meet the pipes. With Shift it goes as it is, and R turns it."),
            Self::Scatter => (Some(Icon::Scatter), PLAIN, Key::S, "Scatter", "Hold to strew the block or clip in hand, or else random blocks, faster and faster. Right-click for limits."),
            Self::Family(n) => (None, PLAIN, [Key::A, Key::J, Key::G, Key::N][n], Family::ALL[n].name, "Press again for the next of the row."),
            Self::Recent(n) => (None, PLAIN, DIGITS[n], "Recent block", ""),
            Self::Favoured(n) => (None, PLAIN, DIGITS[KEYED + n], "Favourite block", ""),
            Self::NextColour => (None, PLAIN, Key::CloseBracket, "Next colour", ""),
            Self::PreviousColour => (None, PLAIN, Key::OpenBracket, "Previous colour", ""),
            Self::AddLevel => (Some(Icon::Add), CTRL, Key::T, "Add level", "Put an empty level after this one."),
            Self::CopyLevel => (Some(Icon::Copy), CTRL, Key::D, "Copy level", "Put a copy of this level after it."),
            Self::DeleteLevel => (Some(Icon::Bin), CTRL, Key::Delete, "Delete level", "Take this level out of the group. Undo brings it back."),
            Self::MoveEarlier => (Some(Icon::Up), CTRL, Key::PageUp, "Move earlier", "Move this level up the group."),
            Self::MoveLater => (Some(Icon::Down), CTRL, Key::PageDown, "Move later", "Move this level down the group."),
            Self::PreviousLevel => (Some(Icon::Left), PLAIN, Key::PageUp, "Previous level", "Turn to the level before."),
            Self::NextLevel => (Some(Icon::Right), PLAIN, Key::PageDown, "Next level", "Turn to the level after."),
            Self::ThinkUpName => (Some(Icon::Die), CTRL, Key::G, "Think up a title", "Give the level a surreal title and password."),
            Self::Test => (Some(Icon::GreenTube), PLAIN, Key::F5, "Test", "Play the level, once the tube is green. A win is kept as its proof."),
            Self::Debug => (Some(Icon::Bug), PLAIN, Key::F6, "Debug", "Run the level as it is, with no clock. Things fall out of open ends."),
            Self::Scan => (None, PLAIN, Key::F7, "Scan the group", "Find the levels that are unfinished."),
            Self::ZoomIn => (None, PLAIN, Key::Plus, "Zoom in", "The wheel zooms too."),
            Self::ZoomOut => (None, PLAIN, Key::Minus, "Zoom out", "The wheel zooms too."),
            Self::ZoomToFit => (None, PLAIN, Key::Home, "Zoom to fit", "See as much of the level as can be shown."),
            Self::Show(tab) => (None, CTRL, DIGITS[tab as usize], tab.name(), tab.tip()),
            Self::Help => (None, PLAIN, Key::F1, "Help", "The mouse and every shortcut."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_a_shortcut_of_its_own() {
        for command in Command::all() {
            let KeyboardShortcut { logical_key, modifiers } = command.offer().shortcut;
            assert_eq!(Command::of_key(logical_key, modifiers), Some(command));
        }
    }
}
