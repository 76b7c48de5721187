//! A bird's voice: a buzzing source heard through three resonances.

use super::{Signal, wander, wobble};

/// What makes one bird sound unlike another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Throat {
    /// Each resonance with the beak wide open: `(hertz, level)`.
    pub(crate) formants: [(f32, f32); 3],
    /// The flutter that makes it hoarse: `(hertz, depth)`.
    pub(crate) rasp: (f32, f32),
    /// The level of noise beside the buzz.
    pub(crate) breath: f32,
}

impl Throat {
    /// A hen, who sings as well as clucks.
    pub(crate) const HEN: Self = Self {
        formants: [(1050.0, 1.0), (1750.0, 0.8), (3100.0, 0.45)],
        rasp: (85.0, 0.35),
        breath: 0.15,
    };

    /// One syllable. `beak` goes from 0, shut, to 1, wide open, and takes the resonances with it.
    pub(crate) fn call(
        &self,
        length: f32,
        hz: impl Fn(f32) -> f32,
        beak: impl Fn(f32) -> f32,
    ) -> Signal {
        let (flutter, depth) = self.rasp;
        let source = Signal::saw(length, |t| hz(t) * wander(90.0, 0.025 * depth, t))
            .with(0.0, self.breath, &Signal::noise(length))
            .shaped(|t| wobble(flutter, depth, t) * wander(140.0, 0.4 * depth, t));
        let voice = self.formants.iter().fold(Signal::default(), |sum, &(centre, level)| {
            sum.with(
                0.0,
                level,
                &source.clone().bandpass(|t| centre * (0.55 + 0.45 * beak(t)), 5.0),
            )
        });
        voice.driven(1.8).lowpass(|_| 6000.0, 0.7).gated(0.006, length.min(0.4) * 0.35)
    }
}
