//! Plays the music, on the audio thread: loops, fades, pauses and drifts.

use std::convert::Infallible;

use kira::{
    Frame,
    command::{CommandReader, CommandWriter, command_writer_and_reader},
    info::Info,
    interpolate_frame,
    sound::{Sound, SoundData},
};

use crate::{
    Tune,
    music::{Recording, Whistler},
    synth::{SAMPLE_PERIOD, float, interval, wobble},
};

// Fades, in seconds. A tune comes in quickly so as to keep its first beat.
const FADE_IN: f32 = 0.05;
const FADE_OUT: f32 = 0.5;
const FADE_TO_PAUSE: f32 = 0.12;
const FADE_TO_DUCK: f32 = 0.25;
/// The level of the music under a fanfare.
const DUCKED: f32 = 0.3;
/// The seconds in which the drift can cross its whole range, as it must after a restart.
const DRIFT_GLIDE: f32 = 0.4;
/// The semitones by which the band sags at the end, while the whistler goes sharp.
const SAG: f32 = 0.6;
/// Stands for silence. Fed zeros, the reverb would decay into subnormal numbers, which are slow.
const HUSH: Frame = Frame { left: 1e-18, right: 1e-18 };

/// What the music should be doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Request {
    pub(crate) tune: Option<Tune>,
    pub(crate) paused: bool,
    /// How far out of key it is, from 0 to 1.
    pub(crate) drift: f32,
}

/// The game's side of a [`Jukebox`].
pub(super) struct Remote {
    pub(super) request: CommandWriter<Request>,
    /// Turns the music down for so many seconds.
    pub(super) duck: CommandWriter<f32>,
}

pub(super) struct Jukebox {
    requests: CommandReader<Request>,
    ducks: CommandReader<f32>,
    request: Request,
    ducked_for: f32,
    headroom: f32,
    deck: Option<Deck>,
}

impl Jukebox {
    pub(super) fn new() -> (Self, Remote) {
        let (request, requests) = command_writer_and_reader();
        let (duck, ducks) = command_writer_and_reader();
        let jukebox = Self {
            requests,
            ducks,
            request: Request::default(),
            ducked_for: 0.0,
            headroom: 1.0,
            deck: None,
        };
        (jukebox, Remote { request, duck })
    }
}

impl SoundData for Jukebox {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for Jukebox {
    fn on_start_processing(&mut self) {
        self.request = self.requests.read().unwrap_or(self.request);
        self.ducked_for = self.ducks.read().unwrap_or(self.ducked_for);
        // One tune fades right out before the next begins, since their keys would clash.
        self.deck.take_if(|deck| Some(deck.tune) != self.request.tune && deck.level <= 0.0);
        if self.deck.is_none() {
            self.deck = self.request.tune.and_then(Deck::load);
        }
    }

    fn process(&mut self, out: &mut [Frame], period: f64, _: &Info) {
        #[expect(clippy::cast_possible_truncation, reason = "only precision is lost")]
        let period = period as f32;
        out.fill(HUSH);
        if let Some(deck) = &mut self.deck {
            deck.play(out, self.request, period);
        }
        let headroom = if self.ducked_for > 0.0 { DUCKED } else { 1.0 };
        self.ducked_for = (self.ducked_for - period * float(out.len())).max(0.0);
        for frame in out {
            approach(&mut self.headroom, headroom, period / FADE_TO_DUCK);
            *frame *= self.headroom;
        }
    }

    fn finished(&self) -> bool {
        false
    }
}

/// A tune that is playing.
struct Deck {
    tune: Tune,
    recording: &'static Recording,
    frame: usize,
    /// How far it is towards the next frame.
    fraction: f32,
    level: f32,
    drift: f32,
    whistler: Whistler,
}

impl Deck {
    fn load(tune: Tune) -> Option<Self> {
        let (recording, whistler) = (tune.recording()?, Whistler::default());
        Some(Self { tune, recording, frame: 0, fraction: 0.0, level: 0.0, drift: 0.0, whistler })
    }

    fn play(&mut self, out: &mut [Frame], request: Request, period: f32) {
        let wanted = request.tune == Some(self.tune);
        let (level, fade) = match (wanted, request.paused) {
            (true, false) => (1.0, FADE_IN),
            (_, true) => (0.0, FADE_TO_PAUSE),
            (false, false) => (0.0, FADE_OUT),
        };
        if wanted && self.tune.drifts() {
            approach(&mut self.drift, request.drift, period * float(out.len()) / DRIFT_GLIDE);
        }
        let time = float(self.frame) * SAMPLE_PERIOD;
        let speed = interval(-SAG * self.drift * wobble(1.3, 0.4, time)) * period / SAMPLE_PERIOD;
        let sharpness = interval(self.drift * Whistler::worst_error(time));

        let Recording { band, whistle } = self.recording;
        for frame in out {
            approach(&mut self.level, level, period / fade);
            if self.level <= 0.0 {
                return;
            }
            let near = |offset| band[(self.frame + band.len() + offset - 1) % band.len()];
            let band_now = interpolate_frame(near(0), near(1), near(2), near(3), self.fraction);
            let melody = self.whistler.sample(whistle, self.frame, sharpness, period);
            *frame += (band_now + Frame::from_mono(melody)) * (self.level * self.level);
            self.fraction += speed;
            while self.fraction >= 1.0 {
                self.fraction -= 1.0;
                self.frame = (self.frame + 1) % band.len();
            }
        }
    }
}

/// Moves `value` towards `target` by at most `step`.
fn approach(value: &mut f32, target: f32, step: f32) {
    *value = target.clamp(*value - step, *value + step);
}
