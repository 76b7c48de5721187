//! A buffer of one channel, and what can be done to it.

use fundsp::prelude32::{self as dsp, An, AudioNode, U1, U3};

use super::{SAMPLE_PERIOD, SAMPLE_RATE, float, gate, samples};

/// The samples between two readings of a curve. Reading one costs far more than a sample does.
const STRIDE: usize = 16;

/// The highest that [`Signal::mastered`] lets a sample be: -3 dBFS.
const CEILING: f32 = 0.707;

/// One channel of sound at [`SAMPLE_RATE`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Signal(Vec<f32>);

impl Signal {
    pub(crate) fn sine(length: f32, hz: impl Fn(f32) -> f32) -> Self {
        Self::oscillate(dsp::sine().phase(0.0), length, hz)
    }

    pub(crate) fn saw(length: f32, hz: impl Fn(f32) -> f32) -> Self {
        Self::oscillate(dsp::poly_saw().phase(0.5), length, hz)
    }

    pub(crate) fn square(length: f32, hz: impl Fn(f32) -> f32) -> Self {
        Self::oscillate(dsp::poly_square().phase(0.0), length, hz)
    }

    /// White noise. Different lengths give different noise.
    pub(crate) fn noise(length: f32) -> Self {
        let mut noise = dsp::noise().seed(length.to_bits().into());
        Self((0..samples(length)).map(|_| noise.get_mono()).collect())
    }

    /// A plucked string that keeps `sustain` of its level each second.
    pub(crate) fn string(length: f32, hz: f32, sustain: f32, damping: f32) -> Self {
        Self(vec![0.0; samples(length)]).through(dsp::pluck(hz, sustain, damping))
    }

    /// Something struck, whose modes are each `(ratio to hz, level, time to decay)`.
    pub(crate) fn struck(hz: f32, modes: &[(f32, f32, f32)]) -> Self {
        modes.iter().fold(Self::default(), |sum, &(ratio, level, time)| {
            sum.with(0.0, level, &Self::sine(time * 6.0, |_| hz * ratio).decay(time))
        })
    }

    fn oscillate(
        mut node: An<impl AudioNode<Inputs = U1, Outputs = U1>>,
        length: f32,
        hz: impl Fn(f32) -> f32,
    ) -> Self {
        node.set_sample_rate(SAMPLE_RATE.into());
        Self(vec![0.0; samples(length)]).along(hz, |_, hz| node.tick(&[hz].into())[0])
    }

    /// Replaces each sample with `f` of it and of `curve` at its time.
    fn along(mut self, curve: impl Fn(f32) -> f32, mut f: impl FnMut(f32, f32) -> f32) -> Self {
        let mut from = curve(0.0);
        for (index, stride) in self.0.chunks_mut(STRIDE).enumerate() {
            let to = curve(float((index + 1) * STRIDE) * SAMPLE_PERIOD);
            let (mut value, step) = (from, (to - from) / float(STRIDE));
            for sample in stride {
                *sample = f(*sample, value);
                value += step;
            }
            from = to;
        }
        self
    }

    fn through(mut self, mut node: An<impl AudioNode<Inputs = U1, Outputs = U1>>) -> Self {
        node.set_sample_rate(SAMPLE_RATE.into());
        for sample in &mut self.0 {
            *sample = node.tick(&[*sample].into())[0];
        }
        self
    }

    /// Filters with a cut-off that moves in steps, since each move costs a tangent.
    fn sweep(
        mut self,
        mut node: An<impl AudioNode<Inputs = U3, Outputs = U1>>,
        hz: impl Fn(f32) -> f32,
        q: f32,
    ) -> Self {
        node.set_sample_rate(SAMPLE_RATE.into());
        for (index, stride) in self.0.chunks_mut(STRIDE).enumerate() {
            let hz = hz(float(index * STRIDE) * SAMPLE_PERIOD).clamp(20.0, 18_000.0);
            for sample in stride {
                *sample = node.tick(&[*sample, hz, q].into())[0];
            }
        }
        self
    }

    pub(crate) fn lowpass(self, hz: impl Fn(f32) -> f32, q: f32) -> Self {
        self.sweep(dsp::lowpass(), hz, q)
    }

    /// Keeps a band, whose centre passes at its own level.
    pub(crate) fn bandpass(self, hz: impl Fn(f32) -> f32, q: f32) -> Self {
        self.sweep(dsp::bandpass(), hz, q).scaled(1.0 / q)
    }

    pub(crate) fn highpass(self, hz: f32) -> Self {
        self.through(dsp::highpass_hz(hz, 0.7))
    }

    pub(crate) fn shaped(self, level: impl Fn(f32) -> f32) -> Self {
        self.along(level, |sample, level| sample * level)
    }

    /// Starts at once and dies away, by 8.7 dB in each `time`.
    pub(crate) fn decay(self, time: f32) -> Self {
        let ends = gate(0.001, self.length(), self.length() * 0.2);
        self.shaped(|t| (-t / time).exp() * ends(t))
    }

    /// Fades in and out.
    pub(crate) fn gated(self, attack: f32, release: f32) -> Self {
        let length = self.length();
        self.shaped(gate(attack, length, release))
    }

    /// Saturates, harder as `amount` grows past 1, and leaves a peak of about 1.
    pub(crate) fn driven(mut self, amount: f32) -> Self {
        let gain = amount / self.peak();
        for sample in &mut self.0 {
            *sample = (*sample * gain).tanh();
        }
        self
    }

    fn scaled(mut self, gain: f32) -> Self {
        for sample in &mut self.0 {
            *sample *= gain;
        }
        self
    }

    /// Adds `other` from `time` on, and grows to hold it.
    pub(crate) fn with(mut self, time: f32, level: f32, other: &Self) -> Self {
        let start = samples(time);
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sum, sample) in self.0[start..].iter_mut().zip(&other.0) {
            *sum += sample * level;
        }
        self
    }

    /// Adds what `make` makes of each of `items`, at the time that it gives.
    pub(crate) fn with_each<T>(
        self,
        items: impl IntoIterator<Item = (f32, T)>,
        level: f32,
        make: impl Fn(T) -> Self,
    ) -> Self {
        items.into_iter().fold(self, |sum, (time, item)| sum.with(time, level, &make(item)))
    }

    /// Cuts or pads to `length`.
    pub(crate) fn fitted(mut self, length: f32) -> Self {
        self.0.resize(samples(length), 0.0);
        self
    }

    /// Cuts it to `length`, and adds what rang on past that to its start, so that it loops.
    pub(crate) fn wrapped(mut self, length: f32) -> Self {
        let overhang = Self(self.0.split_off(samples(length).min(self.0.len())));
        self.with(0.0, 1.0, &overhang)
    }

    /// Takes out rumble, closes both ends, and brings the loudest tenth of a second to `decibels`,
    /// or as near as [`CEILING`] allows.
    pub(crate) fn mastered(self, decibels: f32) -> Self {
        let clean = self.highpass(28.0).gated(0.001, 0.015);
        let gain = (dsp::db_amp(decibels) / clean.loudness()).min(CEILING / clean.peak());
        clean.scaled(gain)
    }

    /// The highest RMS of any tenth of a second, with the treble stressed as the ear stresses it.
    fn loudness(&self) -> f32 {
        const PIECES: usize = 10;
        let piece = samples(0.01);
        let heard = self.clone().through(dsp::highshelf_hz(1500.0, 0.7, dsp::db_amp(4.0)));
        let mut energies: Vec<f32> =
            heard.0.chunks(piece).map(|piece| piece.iter().map(|x| x * x).sum()).collect();
        energies.resize(energies.len().max(PIECES), 0.0);
        let most = energies.windows(PIECES).map(|tenth| tenth.iter().sum()).fold(0.0, f32::max);
        (most / float(piece * PIECES)).sqrt()
    }

    fn peak(&self) -> f32 {
        self.0.iter().fold(f32::MIN_POSITIVE, |peak, sample| peak.max(sample.abs()))
    }

    fn length(&self) -> f32 {
        float(self.0.len()) * SAMPLE_PERIOD
    }

    pub(crate) fn samples(&self) -> &[f32] {
        &self.0
    }
}
