//! The table of sound effects.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use kira::Frame;

use crate::{
    chickens::{birds, pipes},
    menu,
    synth::Signal,
};

/// What is heard when not everything can be, from the first to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    /// It happens all the time.
    Chatter,
    /// Something was gained or lost.
    News,
    /// Someone asked to be told. It is heard from any distance, and is never varied or worn down.
    Signal,
    /// It is about the whole game, and the music makes way for it.
    Fanfare,
}

struct Row {
    name: &'static str,
    recipe: fn() -> Signal,
    milliseconds: u64,
    decibels: f32,
    gap: u64,
    priority: Priority,
}

macro_rules! effects {
    ($($(#[$doc:meta])+ $variant:ident = $name:literal, $recipe:path, $length:literal, $decibels:literal, $gap:literal, $priority:ident;)+) => {
        /// A sound effect.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Effect {
            $($(#[$doc])+ $variant,)+
        }

        impl Effect {
            /// Every effect.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            const ROWS: &'static [Row] = &[$(Row {
                name: $name,
                recipe: $recipe,
                milliseconds: $length,
                decibels: $decibels,
                gap: $gap,
                priority: Priority::$priority,
            }),+];
        }
    };
}

// The columns: name, recipe, length (ms), loudness (dBFS), least gap between two (ms), priority.
effects! {
    /// The menu's cursor moves.
    MenuMove = "menu-move", menu::step, 200, -24.0, 30, Signal;
    /// Something is chosen from a menu.
    MenuChoose = "menu-choose", menu::choose, 330, -19.0, 30, Signal;
    /// A menu is left.
    MenuBack = "menu-back", menu::back, 280, -21.0, 30, Signal;

    /// The cock crows, to start a level.
    Crow = "crow", birds::crow, 1800, -13.0, 1800, Fanfare;
    /// A level is won.
    Win = "win", birds::win, 2400, -14.0, 2400, Fanfare;
    /// A level is lost.
    Loss = "loss", birds::loss, 2400, -14.0, 2400, Fanfare;
    /// The first chime of the last ten seconds.
    Klaxon = "klaxon", pipes::klaxon, 640, -16.0, 200, Signal;

    /// A chicken speaks.
    Cluck = "cluck", birds::cluck, 220, -20.0, 220, Chatter;
    /// A duck speaks.
    Quack = "quack", birds::quack, 390, -19.0, 300, Chatter;
    /// A goose speaks.
    Honk = "honk", birds::honk, 280, -20.0, 300, Chatter;
    /// A turkey speaks.
    Gobble = "gobble", birds::gobble, 470, -20.0, 400, Chatter;
    /// A quail speaks.
    Chirp = "chirp", birds::chirp, 310, -22.0, 300, Chatter;
    /// A moorhen speaks.
    Kurruk = "kurruk", birds::kurruk, 320, -21.0, 300, Chatter;
    /// A swan speaks.
    Whoop = "whoop", birds::whoop, 480, -21.0, 400, Chatter;
    /// A pheasant speaks.
    Squawk = "squawk", birds::squawk, 440, -21.0, 400, Chatter;
    /// A hen stops to lay.
    Strain = "strain", birds::strain, 440, -23.0, 400, Chatter;
    /// An egg is laid.
    Lay = "lay", birds::lay, 490, -19.0, 250, News;
    /// An egg hatches.
    Hatch = "hatch", birds::hatch, 410, -20.0, 200, News;
    /// Two fowl fight.
    Fight = "fight", birds::fight, 670, -16.0, 300, News;
    /// A superfowl punches its rival off the screen.
    Punch = "punch", birds::punch, 1160, -14.0, 250, News;
    /// A bomb goes off.
    Bomb = "bomb", birds::bomb, 1150, -12.0, 200, News;
    /// A fowl eats radioactive feed.
    Feed = "feed", birds::feed, 730, -18.0, 300, News;
    /// A fowl takes a superfowl token.
    Token = "token", birds::token, 1100, -16.0, 300, News;
    /// A fowl gets home.
    Home = "home", birds::home, 1000, -17.0, 140, News;

    /// A player switches an interchange.
    Switch = "switch", pipes::switch, 250, -20.0, 30, Signal;
    /// An interchange switches by itself.
    Tick = "tick", pipes::tick, 130, -28.0, 120, Chatter;
    /// Something is turned back.
    Reverse = "reverse", pipes::reverse, 360, -23.0, 250, Chatter;
    /// A supply lets an egg out.
    Roll = "roll", pipes::roll, 380, -25.0, 200, Chatter;
    /// A cup catches an egg.
    Catch = "catch", pipes::catch, 330, -23.0, 150, Chatter;
    /// A cup lets an egg go.
    Release = "release", pipes::release, 180, -21.0, 80, News;
    /// An incubator takes an egg.
    Incubate = "incubate", pipes::incubate, 450, -21.0, 150, Chatter;
    /// An egg is destroyed.
    Smash = "smash", pipes::smash, 450, -18.0, 180, News;
    /// A splitter sends something on.
    Split = "split", pipes::split, 210, -25.0, 200, Chatter;
    /// Something goes through a space-warp.
    Warp = "warp", pipes::warp, 480, -24.0, 280, Chatter;
    /// A fowl meets a dead end.
    DeadEnd = "dead-end", pipes::dead_end, 480, -17.0, 200, News;
    /// Something falls out of the pipes.
    Fall = "fall", pipes::drop, 750, -21.0, 350, News;
    /// A probe lights.
    Probe = "probe", pipes::probe, 80, -29.0, 150, Chatter;

    /// A pipe tagged with a bell.
    Bell = "bell", pipes::bell, 1200, -17.0, 120, Signal;
    /// A pipe tagged with a horn.
    Horn = "horn", pipes::horn, 370, -17.0, 200, Signal;
    /// A pipe tagged with a whistle.
    Whistle = "whistle", pipes::whistle, 350, -18.0, 200, Signal;
    /// A pipe tagged with a drum.
    Drum = "drum", pipes::drum, 420, -15.0, 120, Signal;
    /// A pipe tagged with a pop.
    Pop = "pop", pipes::pop, 130, -17.0, 100, Signal;
    /// A pipe tagged with a twang.
    Twang = "twang", pipes::twang, 620, -17.0, 150, Signal;
}

impl Effect {
    pub(crate) const COUNT: usize = Self::ALL.len();

    const fn row(self) -> &'static Row {
        &Self::ROWS[self as usize]
    }

    /// A name fit for a file.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// How long it lasts.
    pub const fn length(self) -> Duration {
        Duration::from_millis(self.row().milliseconds)
    }

    /// The least time between two starts.
    pub(crate) const fn gap(self) -> Duration {
        Duration::from_millis(self.row().gap)
    }

    pub(crate) const fn priority(self) -> Priority {
        self.row().priority
    }

    /// Its sound, which is made on first use.
    pub(crate) fn frames(self) -> &'static Arc<[Frame]> {
        static MADE: [OnceLock<Arc<[Frame]>>; Effect::COUNT] =
            [const { OnceLock::new() }; Effect::COUNT];
        MADE[self as usize].get_or_init(|| {
            let Row { recipe, decibels, .. } = self.row();
            let signal = recipe().fitted(self.length().as_secs_f32()).mastered(*decibels);
            signal.samples().iter().copied().map(Frame::from_mono).collect()
        })
    }
}
