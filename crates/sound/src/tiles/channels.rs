//! One channel for each cue, so that a cue cuts off only itself.

use std::{collections::HashMap, sync::Arc, time::Duration};

use fundsp::math::amp_db;
use kira::{
    Frame, Tween,
    sound::{
        PlaybackState,
        static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings},
    },
};
use tile_core::{Cell, Cue, Cues, Event, Ruleset};

use super::table;
use crate::{SAMPLE_RATE, playback::Mixer};

/// The seconds that a sound has to itself before its cue can start it again. It is under a tick,
/// so only a game that is sped up loses any.
const LEAST_GAP: f64 = 0.04;
/// The cells from Chip within which a sound is at its full level: those of the view.
const NEARBY: f32 = 4.0;
/// The level of the furthest sound. The rules let the whole map be heard, and players use that.
const FAR_LEVEL: f32 = 0.35;
/// The pan of a sound that is far to one side.
const WIDEST_PAN: f32 = 0.6;
/// The gain of players' own sounds, which mostly reach full scale.
const OWN_GAIN: f32 = 0.5;
/// Resampling takes time in proportion to the rate.
const HIGHEST_RATE: u32 = 768_000;

#[derive(Clone)]
struct Clip {
    rate: u32,
    frames: Arc<[Frame]>,
}

/// What the tile game has sounding.
#[derive(Default)]
pub(crate) struct Channels {
    own: HashMap<(Ruleset, Cue), Clip>,
    shots: HashMap<Cue, StaticSoundHandle>,
    loops: HashMap<(Ruleset, Cue), StaticSoundHandle>,
}

impl Channels {
    pub(super) fn replace<'a>(
        &mut self,
        ruleset: Ruleset,
        sounds: impl IntoIterator<Item = (Cue, u32, &'a [[i16; 2]])>,
    ) {
        self.stop_loops();
        self.own.retain(|&(owner, _), _| owner != ruleset);
        let level = |sample: i16| OWN_GAIN * f32::from(sample) / 32_768.0;
        for (cue, rate, frames) in sounds {
            if (1..=HIGHEST_RATE).contains(&rate) && !frames.is_empty() {
                let frames = frames.iter().map(|&[l, r]| Frame::new(level(l), level(r))).collect();
                self.own.insert((ruleset, cue), Clip { rate, frames });
            }
        }
    }

    /// Sounds each cue among `events` once, from the nearest place where it was raised.
    pub(super) fn raise(
        &mut self,
        mixer: &mut Mixer,
        ruleset: Ruleset,
        events: &[Event],
        chip: Cell,
    ) {
        for &cue in Cue::ALL {
            let placings = events.iter().filter_map(|event| match *event {
                Event::Sound(raised, cell) if raised == cue => Some(placing(cell, chip)),
                _ => None,
            });
            let Some((level, pan)) = placings.max_by(|a, b| a.0.total_cmp(&b.0)) else { continue };
            let is_fresh = |sound: &StaticSoundHandle| {
                sound.state() == PlaybackState::Playing && sound.position() < LEAST_GAP
            };
            if self.shots.get(&cue).is_some_and(is_fresh) {
                continue;
            }
            let settings = StaticSoundSettings::new().volume(amp_db(level)).panning(pan);
            if let Some(new) = self.start(mixer, ruleset, cue, &settings)
                && let Some(mut old) = self.shots.insert(cue, new)
            {
                old.stop(over(30));
            }
        }
    }

    pub(super) fn keep_looping(&mut self, mixer: &mut Mixer, ruleset: Ruleset, loops: Cues) {
        self.stop_loops_but(|owner, cue| owner == ruleset && loops.contains(cue));
        for cue in loops.iter() {
            let settings = StaticSoundSettings::new().loop_region(..).fade_in_tween(over(10));
            if !self.loops.contains_key(&(ruleset, cue))
                && let Some(sound) = self.start(mixer, ruleset, cue, &settings)
            {
                self.loops.insert((ruleset, cue), sound);
            }
        }
    }

    pub(super) fn stop_loops(&mut self) {
        self.stop_loops_but(|_, _| false);
    }

    fn stop_loops_but(&mut self, is_wanted: impl Fn(Ruleset, Cue) -> bool) {
        for (_, mut sound) in self.loops.extract_if(|&(owner, cue), _| !is_wanted(owner, cue)) {
            sound.stop(over(90));
        }
    }

    fn start(
        &self,
        mixer: &mut Mixer,
        ruleset: Ruleset,
        cue: Cue,
        settings: &StaticSoundSettings,
    ) -> Option<StaticSoundHandle> {
        let Clip { rate, frames } = self.own.get(&(ruleset, cue)).cloned().or_else(|| {
            let row = table::rows(ruleset).iter().find(|row| row.cue == cue)?;
            Some(Clip { rate: SAMPLE_RATE, frames: Arc::clone(row.frames()) })
        })?;
        mixer.play(StaticSoundData { sample_rate: rate, frames, settings: *settings, slice: None })
    }
}

/// The level and the pan of a sound in `cell`.
fn placing(cell: Cell, chip: Cell) -> (f32, f32) {
    let across = f32::from(cell.x()) - f32::from(chip.x());
    let down = f32::from(cell.y()) - f32::from(chip.y());
    let level = (NEARBY / across.abs().max(down.abs()).max(NEARBY)).max(FAR_LEVEL);
    (level, WIDEST_PAN * (across / (2.0 * NEARBY)).clamp(-1.0, 1.0))
}

fn over(milliseconds: u64) -> Tween {
    Tween { duration: Duration::from_millis(milliseconds), ..Tween::default() }
}
