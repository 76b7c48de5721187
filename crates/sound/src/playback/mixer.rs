//! The graph: effects and music each on a track, and a limiter after both.

use std::{collections::VecDeque, convert::Infallible, sync::Arc, time::Duration};

use fundsp::math::amp_db;
use kira::{
    AudioManager, AudioManagerSettings, Decibels, Tween,
    backend::{Backend, Renderer},
    effect::reverb::ReverbBuilder,
    sound::{
        PlaybackState,
        static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings},
    },
    track::{MainTrackBuilder, TrackBuilder, TrackHandle},
};

use super::{
    jukebox::{Jukebox, Remote, Request},
    limiter::Limiter,
};
use crate::{
    Effect, SAMPLE_RATE, Speaker,
    effect::Priority,
    planner::{Cue, Start, VOICES},
    synth::interval,
};

/// The frames that are mixed at a time.
pub(super) const BLOCK: usize = 128;
/// The most effects that can sound at once besides the planner's.
const ANNOUNCEMENTS: usize = 4;
/// The music's gain at full volume, which leaves it under the effects.
const MUSIC_TRIM: Decibels = Decibels(-2.0);

/// A backend that only keeps the renderer, so that the graph can be built and given orders before
/// it is known where its output will go.
struct Unplugged(Option<Renderer>);

impl Backend for Unplugged {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// The controls of the graph.
pub(crate) struct Mixer {
    effects: TrackHandle,
    music: TrackHandle,
    jukebox: Remote,
    voices: [Option<StaticSoundHandle>; VOICES],
    /// From the oldest.
    announcements: VecDeque<(Effect, StaticSoundHandle)>,
}

impl Mixer {
    /// A silent graph at full volume, and what renders it.
    pub(crate) fn new() -> (Self, Renderer) {
        const ROOM: &str = "a new graph has room for its fixed parts";
        let Ok(mut manager) = AudioManager::<Unplugged>::new(AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new())),
            internal_buffer_size: BLOCK,
            ..AudioManagerSettings::default()
        });
        let barn = ReverbBuilder::new().feedback(0.72).damping(0.45).mix(0.05);
        let music = TrackBuilder::new().volume(MUSIC_TRIM).with_effect(barn);
        let mut music = manager.add_sub_track(music).expect(ROOM);
        let effects = manager.add_sub_track(TrackBuilder::new().sound_capacity(48)).expect(ROOM);
        let (player, jukebox) = Jukebox::new();
        music.play(player).expect(ROOM);
        let renderer = manager.backend_mut().0.take().expect("a manager starts its backend");
        let voices = [const { None }; VOICES];
        (Self { effects, music, jukebox, voices, announcements: VecDeque::new() }, renderer)
    }

    pub(crate) fn set_volumes(&mut self, effects: u8, music: u8) {
        self.effects.set_volume(gain(effects), quickly());
        self.music.set_volume(gain(music) + MUSIC_TRIM, quickly());
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.jukebox.request.write(request);
    }

    pub(crate) fn start(&mut self, Start { voice, cue }: Start) {
        if let Some(new) = self.sound(cue)
            && let Some(mut old) = self.voices[voice].replace(new)
        {
            old.stop(quickly());
        }
    }

    /// Plays a cue that the planner has no say in. It cuts off an earlier one of the same effect,
    /// and a fanfare cuts off any other, or else the oldest goes if there are too many.
    pub(crate) fn announce(&mut self, cue: Cue) {
        let Some(new) = self.sound(cue) else { return };
        let is_fanfare = |effect: Effect| effect.priority() == Priority::Fanfare;
        if is_fanfare(cue.effect) {
            self.jukebox.duck.write(cue.effect.length().as_secs_f32());
        }
        self.announcements.retain(|(_, sound)| sound.state() != PlaybackState::Stopped);
        let clashes = |&(old, _): &(Effect, _)| {
            old == cue.effect || is_fanfare(old) && is_fanfare(cue.effect)
        };
        let crowded = (self.announcements.len() == ANNOUNCEMENTS).then_some(0);
        let displaced = self.announcements.iter().position(clashes).or(crowded);
        if let Some((_, mut old)) = displaced.and_then(|index| self.announcements.remove(index)) {
            old.stop(quickly());
        }
        self.announcements.push_back((cue.effect, new));
    }

    fn sound(&mut self, cue: Cue) -> Option<StaticSoundHandle> {
        let settings = StaticSoundSettings::new()
            .volume(amp_db(cue.level))
            .panning(cue.pan)
            .playback_rate(f64::from(interval(cue.pitch)));
        let frames = Arc::clone(cue.effect.frames());
        self.play(StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings, slice: None })
    }

    /// Starts a sound, unless the track is full, as it is when nothing is rendering it.
    pub(crate) fn play(&mut self, sound: StaticSoundData) -> Option<StaticSoundHandle> {
        self.effects.play(sound).ok()
    }
}

/// Each step of volume is 3 dB, and 0 is off.
fn gain(volume: u8) -> Decibels {
    match volume {
        0 => Decibels::SILENCE,
        _ => Decibels(-3.0 * f32::from(Speaker::MAX_VOLUME.saturating_sub(volume))),
    }
}

/// As fast as a level can change without a click.
fn quickly() -> Tween {
    Tween { duration: Duration::from_millis(30), ..Tween::default() }
}
