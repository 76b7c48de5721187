//! Chooses which of a frame's sounds to play, so that crowds don't deafen. It has no clock and no
//! device, and knows nothing of either game.

use std::{cmp::Ordering, time::Duration};

use crate::{
    Effect,
    effect::Priority,
    synth::{chance, interval},
};

/// The most effects that events can have sounding at once.
pub(crate) const VOICES: usize = 10;
/// The voices that chatter may use. The rest are kept for what matters.
const CHATTER_VOICES: usize = 5;
/// The most effects that start in one frame.
const STARTS: usize = 4;
/// The pan at the edge of the view. Beyond it, sounds go further to the side.
const EDGE_PAN: f32 = 0.65;
/// The level below which a sound is not worth a voice.
const FAINTEST: f32 = 0.08;
/// The level of a [`Priority::Signal`], however far away it is.
const SIGNAL_FLOOR: f32 = 0.5;
/// The seconds in which the ear recovers from a repeated effect by 63%.
const RECOVERY: f32 = 1.5;

/// A sound that could be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cue {
    pub(crate) effect: Effect,
    /// From -1, left, to 1.
    pub(crate) pan: f32,
    /// From 0 to 1.
    pub(crate) level: f32,
    /// Semitones above its own pitch.
    pub(crate) pitch: f32,
}

impl Cue {
    /// The effect as it was made.
    pub(crate) const fn plain(effect: Effect) -> Self {
        Self { effect, pan: 0.0, level: 1.0, pitch: 0.0 }
    }

    /// The effect at a place, where the view runs from -1 to 1 both ways, unless it is too far off.
    pub(crate) fn placed(effect: Effect, x: f32, y: f32) -> Option<Self> {
        let beyond = |along: f32| (along.abs() - 1.0).max(0.0);
        let mut level = 1.0 / (1.0 + 3.0 * (beyond(x).powi(2) + beyond(y).powi(2)).sqrt());
        match effect.priority() {
            Priority::Chatter => level *= level,
            Priority::News => {}
            Priority::Signal | Priority::Fanfare => level = level.max(SIGNAL_FLOOR),
        }
        let pan = (x * EDGE_PAN).clamp(-0.9, 0.9);
        (level >= FAINTEST).then_some(Self { effect, pan, level, pitch: 0.0 })
    }

    fn cmp_importance(&self, other: &Self) -> Ordering {
        let by_priority = self.effect.priority().cmp(&other.effect.priority());
        by_priority.then(self.level.total_cmp(&other.level))
    }
}

/// An order to play a cue, in place of whatever the voice is playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Start {
    pub(crate) voice: usize,
    pub(crate) cue: Cue,
}

#[derive(Clone, Copy, Debug)]
struct Voice {
    priority: Priority,
    /// Its place in the order of starting.
    serial: u64,
    until: Duration,
}

/// When an effect last started, and about how many times it had lately.
#[derive(Clone, Copy, Debug)]
struct Heard {
    at: Duration,
    repeats: f32,
}

/// What has been played lately.
#[derive(Debug)]
pub(crate) struct Planner {
    voices: [Option<Voice>; VOICES],
    heard: [Option<Heard>; Effect::COUNT],
    now: Duration,
    started: u64,
    draws: usize,
}

impl Planner {
    pub(crate) const fn new() -> Self {
        Self {
            voices: [None; VOICES],
            heard: [None; Effect::COUNT],
            now: Duration::ZERO,
            started: 0,
            draws: 0,
        }
    }

    /// What to start of `cues`. If `now` has gone back, the past is forgotten.
    pub(crate) fn plan(
        &mut self,
        cues: impl IntoIterator<Item = Cue>,
        now: Duration,
    ) -> Vec<Start> {
        if now < self.now {
            *self = Self::new();
        }
        self.now = now;
        for voice in &mut self.voices {
            voice.take_if(|voice| voice.until <= now);
        }
        let mut cues = self.nearest_of_each(cues);
        // Among equals, the one that has waited longest goes first.
        let last_heard = |cue: &Cue| self.heard[cue.effect as usize].map(|heard| heard.at);
        cues.sort_by(|a, b| b.cmp_importance(a).then(last_heard(a).cmp(&last_heard(b))));
        cues.into_iter().filter_map(|cue| self.start(cue)).take(STARTS).collect()
    }

    /// One cue for each effect whose gap is over. Lots are drawn among those that are as near as
    /// each other, or a crowd would always be heard from its top left corner.
    fn nearest_of_each(&mut self, cues: impl IntoIterator<Item = Cue>) -> Vec<Cue> {
        let mut nearest: [Option<(f32, Cue)>; Effect::COUNT] = [None; Effect::COUNT];
        for cue in cues {
            let index = cue.effect as usize;
            if self.heard[index].is_some_and(|heard| self.since(heard) < cue.effect.gap()) {
                continue;
            }
            let merit = cue.level + 0.01 * self.draw();
            if nearest[index].is_none_or(|(best, _)| merit > best) {
                nearest[index] = Some((merit, cue));
            }
        }
        nearest.into_iter().flatten().map(|(_, cue)| cue).collect()
    }

    fn start(&mut self, mut cue: Cue) -> Option<Start> {
        let voice = self.voice_for(&cue)?;
        let repeats = self.heard[cue.effect as usize].map_or(0.0, |heard| {
            heard.repeats * (-self.since(heard).as_secs_f32() / RECOVERY).exp()
        });
        self.heard[cue.effect as usize] = Some(Heard { at: self.now, repeats: repeats + 1.0 });
        if cue.effect.priority() < Priority::Signal {
            cue.level /= 1.0 + 0.2 * repeats;
            cue.pitch += 1.6 * (self.draw() - 0.5);
        }
        let until = self.now.saturating_add(cue.effect.length().div_f32(interval(cue.pitch)));
        self.started += 1;
        self.voices[voice] =
            Some(Voice { priority: cue.effect.priority(), serial: self.started, until });
        Some(Start { voice, cue })
    }

    /// A free voice, or else that of the oldest of the least important sounds. A signal may cut
    /// off another, and anything else only what is of a lower priority.
    fn voice_for(&self, cue: &Cue) -> Option<usize> {
        let priority = cue.effect.priority();
        let usable =
            &self.voices[..if priority == Priority::Chatter { CHATTER_VOICES } else { VOICES }];
        usable.iter().rposition(Option::is_none).or_else(|| {
            let voices = usable.iter().flatten().map(|voice| (voice.priority, voice.serial));
            let (index, (least, _)) = voices.enumerate().min_by_key(|&(_, rank)| rank)?;
            (least < priority || priority >= Priority::Signal).then_some(index)
        })
    }

    fn since(&self, heard: Heard) -> Duration {
        self.now.saturating_sub(heard.at)
    }

    fn draw(&mut self) -> f32 {
        self.draws = self.draws.wrapping_add(1);
        chance(self.draws)
    }
}
