//! A cartoon, as a list of shots.

use std::{fmt, ops::Range, time::Duration};

use scene::{Key, Stamp};
use sound::Effect;

use crate::{clock::Clock, exits, scenes, stage::Stage};

/// Each shot comes out of black and goes back into it, in this many seconds.
const FADE: f32 = 0.2;

/// A short animation, with captions and sounds.
#[derive(Clone, Copy)]
pub struct Cartoon {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) shots: &'static [Shot],
}

/// What happens between two cuts. Times are in seconds from its start.
pub(crate) struct Shot {
    pub(crate) seconds: f32,
    /// Puts the same things in the same order at every moment, shown or not, so that each keeps
    /// its key.
    pub(crate) action: fn(&mut Stage, Clock),
    /// Each lasts until the next or the cut. An empty one is a pause.
    pub(crate) captions: &'static [(f32, &'static str)],
    pub(crate) sounds: &'static [(f32, Effect)],
}

impl Cartoon {
    /// Every cartoon: the scenes in the story's order, and then the exits.
    pub fn all() -> impl Iterator<Item = Self> {
        scenes::ALL.into_iter().chain(exits::ALL.map(|(_, exit)| exit))
    }

    /// The cartoon with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|cartoon| cartoon.name == name)
    }

    /// What to store it as. It is made of small letters and hyphens, and never changes.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// What a menu calls it.
    pub const fn title(self) -> &'static str {
        self.title
    }

    /// How long it lasts.
    pub fn length(self) -> Duration {
        self.shots.iter().map(|shot| Duration::from_secs_f32(shot.seconds)).sum()
    }

    /// What to draw at a moment, on the [`STAGE`](crate::STAGE), with black all round it to hide
    /// what waits in the wings. After the end there is only black.
    pub fn stamps(self, at: Duration) -> Vec<(Key, Stamp)> {
        let Some((number, shot, time)) = self.shot(at) else { return Stage::new(0).finish(1.0) };
        let mut stage = Stage::new(number);
        (shot.action)(&mut stage, Clock(time));
        stage.finish(1.0 - time.min(shot.seconds - time) / FADE)
    }

    /// The words to show at a moment, if any: one line of at most 64 characters. They can go on a
    /// dark band over the bottom [`CAPTION_HEIGHT`](crate::CAPTION_HEIGHT) of the stage.
    pub fn caption(self, at: Duration) -> Option<&'static str> {
        let (_, shot, time) = self.shot(at)?;
        let (_, caption) = shot.captions.iter().rfind(|(start, _)| *start <= time)?;
        Some(*caption).filter(|caption| !caption.is_empty())
    }

    /// The sounds that start from one moment up to but not including another, in order.
    pub fn sounds(self, during: Range<Duration>) -> impl Iterator<Item = Effect> {
        let all = self.timed_shots().flat_map(|(start, shot)| {
            let timed = move |&(time, effect)| (start + Duration::from_secs_f32(time), effect);
            shot.sounds.iter().map(timed)
        });
        all.filter(move |(time, _)| during.contains(time)).map(|(_, effect)| effect)
    }

    fn timed_shots(self) -> impl Iterator<Item = (Duration, &'static Shot)> {
        self.shots.iter().scan(Duration::ZERO, |next, shot| {
            let start = *next;
            *next += Duration::from_secs_f32(shot.seconds);
            Some((start, shot))
        })
    }

    /// The number of the shot that is on, the shot, and the seconds since it began.
    fn shot(self, at: Duration) -> Option<(u16, &'static Shot, f32)> {
        (0..).zip(self.timed_shots()).find_map(|(number, (start, shot))| {
            let time = at.checked_sub(start)?;
            (time < Duration::from_secs_f32(shot.seconds)).then_some((
                number,
                shot,
                time.as_secs_f32(),
            ))
        })
    }
}

impl PartialEq for Cartoon {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Cartoon {}

impl fmt::Debug for Cartoon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cartoon").field(&self.name).finish()
    }
}
