//! The one type that a client needs.

use std::{fmt, time::Duration};

use crate::{
    Effect, Recorder, Tune,
    chickens::Countdown,
    planner::{Cue, Planner},
    playback::{Device, Mixer, Request},
    tiles::Channels,
};

/// Plays the effects and the music. It is `Send` and `Sync`, and dropping it stops the sound.
///
/// Whatever sets a state may be called every frame.
pub struct Speaker {
    pub(crate) mixer: Mixer,
    /// `None` if a [`Recorder`] has its place.
    device: Option<Device>,
    planner: Planner,
    volumes: (u8, u8),
    request: Request,
    pub(crate) countdown: Countdown,
    pub(crate) tiles: Channels,
}

impl Speaker {
    /// The loudest setting, at which a speaker starts.
    pub(crate) const MAX_VOLUME: u8 = 10;

    /// A speaker on the default sound device, or a silent one if there is none.
    ///
    /// It returns at once, and another thread opens the device and makes the sounds. A tune that
    /// is asked for too soon starts when it is ready, and an effect is made on the spot.
    pub fn new() -> Self {
        let (mixer, renderer) = Mixer::new();
        Self::with(mixer, Some(Device::open(renderer)))
    }

    /// A speaker that plays into a [`Recorder`]. It makes each sound when that is first asked for,
    /// so the same calls always record the same frames.
    pub fn recorded() -> (Self, Recorder) {
        let (mixer, renderer) = Mixer::new();
        (Self::with(mixer, None), Recorder::new(renderer))
    }

    fn with(mixer: Mixer, device: Option<Device>) -> Self {
        Self {
            mixer,
            device,
            planner: Planner::new(),
            volumes: (Self::MAX_VOLUME, Self::MAX_VOLUME),
            request: Request::default(),
            countdown: Countdown::default(),
            tiles: Channels::default(),
        }
    }

    /// Why nothing can be heard, in words for the player. It is `None` if the device works, and
    /// for the moment that opening it takes.
    pub fn why_silent(&self) -> Option<&str> {
        self.device.as_ref()?.fault()
    }

    /// Sets each volume from 0, which is off, to 10. More is as that.
    pub fn set_volumes(&mut self, effects: u8, music: u8) {
        if self.volumes != (effects, music) {
            self.volumes = (effects, music);
            self.mixer.set_volumes(effects, music);
        }
    }

    /// Fades out any other tune, and then plays this one from its start. `None` is silence.
    pub fn music(&mut self, tune: Option<Tune>) {
        if let (Some(tune), None) = (tune, &self.device) {
            tune.record();
        }
        self.ask(Request { tune, ..self.request });
    }

    /// Holds the music where it is, or lets it go on. A change of tune does not end the pause.
    pub fn pause_music(&mut self, paused: bool) {
        self.ask(Request { paused, ..self.request });
    }

    /// Plays an effect now, from the centre. The music is turned down under the crow, a win and a
    /// loss, each of which cuts off the others.
    pub fn play(&mut self, effect: Effect) {
        self.announce(Cue::plain(effect));
    }

    pub(crate) fn announce(&mut self, cue: Cue) {
        if self.plays_effects() {
            self.mixer.announce(cue);
        }
    }

    /// Plays those of `cues` that the planner chooses.
    pub(crate) fn offer(&mut self, cues: impl IntoIterator<Item = Cue>, now: Duration) {
        if self.plays_effects() {
            for start in self.planner.plan(cues, now) {
                self.mixer.start(start);
            }
        }
    }

    pub(crate) fn set_drift(&mut self, drift: f32) {
        self.ask(Request { drift, ..self.request });
    }

    fn ask(&mut self, request: Request) {
        self.request = request;
        self.mixer.request(request);
    }

    pub(crate) fn plays_effects(&self) -> bool {
        self.volumes.0 > 0 && self.why_silent().is_none()
    }
}

impl Default for Speaker {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Speaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Speaker")
            .field("volumes", &self.volumes)
            .field("music", &self.request)
            .field("why_silent", &self.why_silent())
            .finish_non_exhaustive()
    }
}

const _: () = {
    const fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<Speaker>();
};
