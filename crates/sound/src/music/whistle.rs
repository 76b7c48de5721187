//! The whistled melody. It is kept as pitch and level, not as samples, and sounded as it plays, so
//! that its key can change while its rhythm stays with the band's.

use std::f32::consts::TAU;

use fundsp::math::{db_amp, lerp, spline_noise};

use super::{Instrument, Note};
use crate::synth::{
    SAMPLE_PERIOD, chance, fall, float, gate, hertz, path, samples, wander, wobble,
};

/// The samples from one point of a contour to the next.
const STRIDE: usize = 32;

/// What the lips are doing.
#[derive(Clone, Copy, Debug)]
struct Point {
    hz: f32,
    level: f32,
}

/// A melody's pitch and level through a whole loop.
#[derive(Debug)]
pub(crate) struct Contour(Vec<Point>);

impl Contour {
    /// The contour of `notes`, which are in order, in a loop of `frames`.
    pub(crate) fn new(notes: &[Note], frames: usize) -> Self {
        let mut points = vec![Point { hz: 1000.0, level: 0.0 }; frames / STRIDE + 2];
        let full = db_amp(Instrument::Whistle.seat().0) * 2_f32.sqrt();
        let vibrato = path([(0.12, 0.0), (0.3, 0.016)]);
        let mut previous = 0.0;
        for (index, note) in notes.iter().enumerate() {
            let key = f32::from(note.key);
            let slides_on = notes.get(index + 1).is_some_and(|next| next.slides);
            // A whistler finds each note from below, and leaves a gap before the next.
            let pitch =
                if note.slides { fall(previous, key, 0.045) } else { fall(key - 1.2, key, 0.014) };
            let ends = gate(0.022, note.length - 0.012, 0.04);
            let first = samples(note.start) / STRIDE;
            let last = samples(note.start + note.length) / STRIDE;
            for (step, point) in points[first..=last].iter_mut().enumerate() {
                let t = float(step * STRIDE) * SAMPLE_PERIOD;
                let joined = if t < note.length / 2.0 { note.slides } else { slides_on };
                point.hz = hertz(pitch(t)) * wobble(6.0, vibrato(t), t);
                point.level =
                    full * wander(11.0, 0.12, note.start + t) * if joined { 1.0 } else { ends(t) };
            }
            previous = key;
        }
        Self(points)
    }

    fn at(&self, frame: usize) -> Point {
        let (from, to) = (self.0[frame / STRIDE], self.0[frame / STRIDE + 1]);
        let along = float(frame % STRIDE) / float(STRIDE);
        Point { hz: lerp(from.hz, to.hz, along), level: lerp(from.level, to.level, along) }
    }
}

/// Sounds a [`Contour`].
#[derive(Debug, Default)]
pub(crate) struct Whistler {
    phase: f32,
    /// Slow noise, which spreads the tone into the band of hiss that a real whistle has.
    breath: f32,
    draws: usize,
}

impl Whistler {
    /// The next sample, `period` seconds after the last, at `ratio` times the written pitch.
    pub(crate) fn sample(
        &mut self,
        contour: &Contour,
        frame: usize,
        ratio: f32,
        period: f32,
    ) -> f32 {
        let Point { hz, level } = contour.at(frame);
        if level <= 0.0 {
            return 0.0;
        }
        self.draws = self.draws.wrapping_add(1);
        let noise = chance(self.draws) - 0.5;
        self.breath += (noise - self.breath) * 0.06;
        self.phase = (self.phase + hz * ratio * period).fract();
        let (sin, cos) = (TAU * self.phase).sin_cos();
        level * (sin + 0.06 * sin * cos + 0.7 * self.breath * cos + 0.012 * noise)
    }

    /// The semitones by which he is sharp `time` seconds into the loop, at his very worst.
    pub(crate) fn worst_error(time: f32) -> f32 {
        1.6 + 0.7 * spline_noise(2, 2.5 * time)
    }
}
