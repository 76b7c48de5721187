//! What the keys and the buttons do.

use art::Icon;
use chickens_logic::Pace;
use egui::{Context, Event, Key, Ui};
use studio_kit::widgets::{self, explained};

use crate::{Request, Workshop, tour::Tour};

const ZOOM_STEP: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Pause,
    Tick,
    ToChange,
    Slower,
    Faster,
    FlatOut,
    Restart,
    Reset,
    Whole,
    Tour,
    ZoomIn,
    ZoomOut,
    Leave,
}

impl Deed {
    fn of(key: Key, is_shifted: bool) -> Option<Self> {
        Some(match key {
            Key::Space | Key::P => Self::Pause,
            Key::Period => Self::Tick,
            Key::N => Self::ToChange,
            Key::X => Self::Slower,
            Key::C => Self::Faster,
            Key::F => Self::FlatOut,
            Key::R if is_shifted => Self::Reset,
            Key::R => Self::Restart,
            Key::M => Self::Whole,
            Key::T => Self::Tour,
            Key::Equals | Key::Plus => Self::ZoomIn,
            Key::Minus => Self::ZoomOut,
            Key::Escape => Self::Leave,
            _ => return None,
        })
    }

    /// Its name, its keys and what it is for.
    const fn words(self) -> [&'static str; 3] {
        match self {
            Self::Pause => ["Pause", "Space", "Switches can be worked in a pause too."],
            Self::Tick => ["Tick", ".", "Plays one sixtieth of a second."],
            Self::ToChange => [
                "Next change",
                "N",
                "Runs until the probe that is chosen changes, or any if none is, and pauses.",
            ],
            Self::Slower => ["Slower", "X", ""],
            Self::Faster => ["Faster", "C", ""],
            Self::FlatOut => ["Flat out", "F", "As fast as this machine goes."],
            Self::Restart => {
                ["Restart", "R", "Empties the pipes, and keeps the inputs as you have set them."]
            }
            Self::Reset => ["Reset", "Shift+R", "Empties the pipes, and puts every switch back."],
            Self::Whole => ["Whole", "M", "Shows all of it, or goes back."],
            Self::Tour => ["Tour", "T", "Flies from part to part."],
            Self::ZoomIn => ["Zoom in", "+", ""],
            Self::ZoomOut => ["Zoom out", "-", ""],
            Self::Leave => ["Back", "Esc", ""],
        }
    }
}

impl Workshop {
    pub(crate) fn take_keys(&mut self, context: &Context) {
        let deed = |event: &Event| match *event {
            Event::Key { key, pressed: true, modifiers, .. } => Deed::of(key, modifiers.shift),
            _ => None,
        };
        let deeds: Vec<_> = context.input(|input| input.events.iter().filter_map(deed).collect());
        for deed in deeds {
            match (deed, &mut self.tour) {
                (Deed::Pause, Some(tour)) => tour.skip(),
                _ => self.act(deed),
            }
        }
    }

    /// One with an icon has no words.
    pub(crate) fn button(&mut self, ui: &mut Ui, deed: Deed, icon: Option<Icon>, is_lit: bool) {
        let [name, keys, tip] = deed.words();
        let response = match icon {
            Some(icon) if deed != Deed::Leave => widgets::icon_button(ui, icon, 30.0, is_lit),
            _ => widgets::button(ui, icon, name, is_lit),
        };
        if explained(response, name, keys, tip).clicked() {
            self.act(deed);
        }
    }

    fn act(&mut self, deed: Deed) {
        let sandbox = &mut self.sandbox;
        match deed {
            Deed::Pause => sandbox.set_paused(!sandbox.is_paused()),
            Deed::Tick => sandbox.step(&mut self.events),
            Deed::ToChange => sandbox.step_to_change(self.plots.watched()),
            Deed::Slower => sandbox.set_pace(sandbox.pace().slower()),
            Deed::Faster => sandbox.set_pace(sandbox.pace().faster()),
            Deed::FlatOut => {
                let is_flat_out = sandbox.pace() == Pace::FLAT_OUT && !sandbox.is_paused();
                sandbox.set_pace(if is_flat_out { Pace::NORMAL } else { Pace::FLAT_OUT });
                sandbox.set_paused(false);
            }
            Deed::Restart => sandbox.restart(&mut ()),
            Deed::Reset => sandbox.reset(),
            Deed::Tour => {
                self.tour =
                    Tour::of(sandbox.game().level().draft()).filter(|_| self.tour.is_none());
            }
            Deed::Whole => self.camera.toggle_whole(),
            Deed::ZoomIn => self.camera.magnify(ZOOM_STEP, None),
            Deed::ZoomOut => self.camera.magnify(1.0 / ZOOM_STEP, None),
            Deed::Leave => self.requests.push(Request::Leave),
        }
        self.tour.take_if(|_| matches!(deed, Deed::Whole | Deed::ZoomIn | Deed::ZoomOut));
    }
}
