//! What the keys and the buttons do.

use art::Icon;
use core_sim::Tick;
use egui::{Context, Event, Key, Modifiers, Ui};
use studio_kit::widgets::{self, explained};
use tile_core::{
    Command,
    Direction::{East, North, South, West},
};

use crate::{Lab, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Make(Command),
    Wait,
    WaitBriefly,
    Start,
    MoveBack,
    TickBack,
    Play,
    TickOn,
    MoveOn,
    End,
    Faster,
    Slower,
    Cut,
    Undo,
    Redo,
    Fork,
    SaveState,
    /// The saved state at this place.
    Load(usize),
    WholeMap,
    Ask(Request),
}

impl Deed {
    fn of(key: Key, modifiers: Modifiers) -> Option<Self> {
        if modifiers.command {
            return match key {
                Key::Z if modifiers.shift => Some(Self::Redo),
                Key::Z => Some(Self::Undo),
                Key::Y => Some(Self::Redo),
                Key::O => Some(Self::Ask(Request::Import)),
                _ => None,
            };
        }
        Some(match key {
            Key::ArrowUp | Key::W => Self::Make(North.into()),
            Key::ArrowLeft | Key::A => Self::Make(West.into()),
            Key::ArrowDown | Key::S => Self::Make(South.into()),
            Key::ArrowRight | Key::D => Self::Make(East.into()),
            Key::Q => Self::Make((North | West).into()),
            Key::E => Self::Make((North | East).into()),
            Key::Z => Self::Make((South | West).into()),
            Key::C => Self::Make((South | East).into()),
            Key::Space => Self::Wait,
            Key::X => Self::WaitBriefly,
            Key::Home => Self::Start,
            Key::Backspace | Key::PageUp => Self::MoveBack,
            Key::Comma => Self::TickBack,
            Key::Enter => Self::Play,
            Key::Period => Self::TickOn,
            Key::PageDown => Self::MoveOn,
            Key::End => Self::End,
            Key::Equals | Key::Plus => Self::Faster,
            Key::Minus => Self::Slower,
            Key::Delete => Self::Cut,
            Key::B => Self::Fork,
            Key::K => Self::SaveState,
            Key::M => Self::WholeMap,
            Key::T => Self::Ask(Request::SwitchRuleset),
            Key::V => Self::Ask(Request::Compare),
            Key::Escape => Self::Ask(Request::Leave),
            _ => Self::Load(key.name().parse::<usize>().ok()?.checked_sub(1)?),
        })
    }

    /// Its name, its keys and what it is for.
    pub(crate) const fn words(self) -> [&'static str; 3] {
        match self {
            Self::Start => ["Start", "Home", ""],
            Self::MoveBack => ["Move back", "Backspace", "The rest of the route stays."],
            Self::TickBack => ["Tick back", ",", ""],
            Self::Play => ["Play", "Enter", "Plays the route from here, or pauses it."],
            Self::TickOn => ["Tick on", ".", "At the end of the route, this waits."],
            Self::MoveOn => ["Move on", "Page Down", ""],
            Self::End => ["End", "End", ""],
            Self::Faster => ["Faster", "+", ""],
            Self::Slower => ["Slower", "-", ""],
            Self::Cut => ["Cut here", "Delete", "Drops the rest of the route."],
            Self::Undo => ["Undo", "Ctrl+Z", ""],
            Self::Redo => ["Redo", "Ctrl+Y", ""],
            Self::Fork => ["New branch", "B", "Goes on in a copy, and leaves this route as it is."],
            Self::SaveState => ["Save state", "K", "Keeps the route and this place in it."],
            Self::Ask(Request::Import) => ["Import…", "Ctrl+O", "A TWS, a SuperCC route or moves."],
            Self::Ask(Request::SwitchRuleset) => ["Rules", "T", "Each ruleset has its own routes."],
            Self::Ask(Request::Compare) => ["Split screen", "V", "This route under both rulesets."],
            Self::Ask(Request::Leave) => ["Back", "Esc", "The work is saved."],
            Self::Make(_) | Self::Wait | Self::WaitBriefly | Self::Load(_) | Self::WholeMap => {
                ["", "", ""]
            }
        }
    }
}

impl Lab {
    /// In their order, since a slow frame can hold several.
    pub(crate) fn take_keys(&mut self, context: &Context) {
        let deed = |event: &Event| match *event {
            Event::Key { key, pressed: true, modifiers, .. } => Deed::of(key, modifiers),
            _ => None,
        };
        let deeds: Vec<_> = context.input(|input| input.events.iter().filter_map(deed).collect());
        for deed in deeds {
            self.act(deed);
        }
    }

    pub(crate) fn button(&mut self, ui: &mut Ui, deed: Deed, icon: Option<Icon>, label: &str) {
        let [name, keys, tip] = deed.words();
        let response = match (icon, label) {
            (Some(icon), "") => widgets::icon_button(ui, icon, 30.0, false),
            _ => widgets::button(ui, icon, label, false),
        };
        if explained(response, name, keys, tip).clicked() {
            self.act(deed);
        }
    }

    pub(crate) fn act(&mut self, deed: Deed) {
        if !matches!(deed, Deed::Play | Deed::Faster | Deed::Slower | Deed::WholeMap) {
            self.transport.pause();
        }
        let bench = &mut self.bench;
        match deed {
            Deed::Make(command) => bench.make(command),
            Deed::Wait => bench.wait(),
            Deed::WaitBriefly => bench.wait_briefly(),
            Deed::Start => bench.seek(Tick::ZERO),
            Deed::MoveBack => bench.previous_move(),
            Deed::TickBack => bench.seek(bench.attempt().tick().earlier_by(1)),
            Deed::Play => self.transport.toggle(bench),
            Deed::TickOn => bench.step_on(),
            Deed::MoveOn => bench.next_move(),
            Deed::End => bench.seek(bench.end()),
            Deed::Faster => self.transport.speed = self.transport.speed.faster(),
            Deed::Slower => self.transport.speed = self.transport.speed.slower(),
            Deed::Cut => bench.cut(),
            Deed::Undo => bench.undo(),
            Deed::Redo => bench.redo(),
            Deed::Fork => bench.fork(&std::mem::take(&mut self.name)),
            Deed::SaveState => bench.save_state(&std::mem::take(&mut self.name)),
            Deed::Load(place) => bench.load_state(place),
            Deed::WholeMap => self.board.toggle_whole_map(),
            Deed::Ask(request) => self.requests.push(request),
        }
    }
}
