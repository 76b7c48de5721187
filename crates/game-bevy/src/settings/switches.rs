//! The settings that are on or off, and the words for them.

use game_store::Settings;

use super::Change;
use crate::{
    action::Action,
    ui::row::{Knob, Row},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    Fullscreen,
    Story,
    Patterns,
    AutoSkip,
    EdgeScroll,
    Captions,
    SmoothMs,
    StrictRepeat,
    PatientTaps,
    Pedantic,
    Passwords,
}

impl Switch {
    pub(super) const fn of(self, settings: &mut Settings) -> &mut bool {
        match self {
            Self::Fullscreen => &mut settings.fullscreen,
            Self::Story => &mut settings.story,
            Self::Patterns => &mut settings.patterns,
            Self::AutoSkip => &mut settings.auto_skip,
            Self::EdgeScroll => &mut settings.edge_scroll,
            Self::Captions => &mut settings.captions,
            Self::SmoothMs => &mut settings.smooth_ms,
            Self::StrictRepeat => &mut settings.strict_repeat,
            Self::PatientTaps => &mut settings.patient_taps,
            Self::Pedantic => &mut settings.pedantic,
            Self::Passwords => &mut settings.passwords,
        }
    }

    pub(super) fn row(self, settings: &Settings) -> Row {
        let (label, note) = match self {
            Self::Fullscreen => ("Fullscreen", "F11 does this too."),
            Self::Story => {
                ("Stories", "Tell them when their turn comes. The menus have them either way.")
            }
            Self::Patterns => ("Patterns", "Tell eggs and interchanges apart without colour."),
            Self::AutoSkip => {
                ("Finish at once", "End a level as soon as it is won, with no surplus.")
            }
            Self::EdgeScroll => {
                ("Edge scrolling", "Scroll while the mouse is at the edge of the view.")
            }
            Self::Captions => ("Captions", "Put the sounds into words."),
            Self::SmoothMs => {
                ("MS movement", "Glide from cell to cell, or jump. The rules are the same.")
            }
            Self::StrictRepeat => {
                ("MS key repeat", "Strict repeats a held key a tick sooner, which suits boosting.")
            }
            Self::PatientTaps => (
                "Patient taps",
                "A tap in mid-step waits for Chip. Off, it is lost, as in Tile World.",
            ),
            Self::Pedantic => (
                "Pedantic Lynx",
                "Keep the limits and faults of the Atari original, from the next attempt.",
            ),
            Self::Passwords => (
                "Passwords",
                "A level opens only when you win the one before, or give its password.",
            ),
        };
        let (is_on, toggle) = (*self.of(&mut settings.clone()), Action::Set(Change::Toggle(self)));
        let knob = match self {
            Self::SmoothMs => Knob::new(if is_on { "Smooth" } else { "Classic" }, toggle),
            Self::StrictRepeat => Knob::new(if is_on { "Strict" } else { "Casual" }, toggle),
            _ => Knob::switch(is_on, toggle),
        };
        Row::setting(label, note, vec![knob])
    }
}
