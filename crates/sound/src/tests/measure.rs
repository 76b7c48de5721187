//! Meters.

use std::{f32::consts::TAU, time::Duration};

use fundsp::math::amp_db;

use crate::{
    Recorder,
    synth::{SAMPLE_PERIOD, float, hertz, samples},
};

pub(super) type Stereo = [f32; 2];

pub(super) fn record(recorder: &mut Recorder, seconds: f32) -> Vec<Stereo> {
    recorder.record(Duration::from_secs_f32(seconds))
}

pub(super) fn span(frames: &[Stereo], start: f32, length: f32) -> &[Stereo] {
    &frames[samples(start)..][..samples(length)]
}

/// The highest sample, in dBFS.
pub(super) fn peak(frames: &[Stereo]) -> f32 {
    assert!(frames.as_flattened().iter().all(|sample| sample.is_finite()));
    amp_db(frames.as_flattened().iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs())))
}

/// The RMS of one channel, in dBFS.
pub(super) fn channel_rms(frames: &[Stereo], channel: usize) -> f32 {
    amp_db(
        (frames.iter().map(|frame| frame[channel].powi(2)).sum::<f32>() / float(frames.len()))
            .sqrt(),
    )
}

/// The RMS of the louder channel, in dBFS.
pub(super) fn rms(frames: &[Stereo]) -> f32 {
    channel_rms(frames, 0).max(channel_rms(frames, 1))
}

/// The mean of the samples.
pub(super) fn offset(frames: &[Stereo]) -> f32 {
    frames.as_flattened().iter().sum::<f32>() / float(frames.len() * 2)
}

/// The sharpest corner in the left channel, which is what a click is.
pub(super) fn sharpest(frames: &[Stereo]) -> f32 {
    frames.windows(3).map(|w| (w[0][0] - 2.0 * w[1][0] + w[2][0]).abs()).fold(0.0, f32::max)
}

/// The amplitude at a MIDI key, which need not be whole, under a Hann window.
pub(super) fn strength(frames: &[Stereo], key: f32) -> f32 {
    let (turn_sin, turn_cos) = (TAU * hertz(key) * SAMPLE_PERIOD).sin_cos();
    let (mut sin, mut cos, mut real, mut imaginary) = (0.0, 1.0, 0.0, 0.0);
    let length = float(frames.len());
    for (index, [left, right]) in frames.iter().enumerate() {
        let sample = (left + right) * (1.0 - (TAU * float(index) / length).cos());
        real += sample * cos;
        imaginary += sample * sin;
        (sin, cos) = (sin * turn_cos + cos * turn_sin, cos * turn_cos - sin * turn_sin);
    }
    f32::hypot(real, imaginary) / length
}

/// The strongest pitch within `reach` semitones of `key`, as semitones from it, to a tenth.
pub(super) fn error(frames: &[Stereo], key: f32, reach: i8) -> f32 {
    let errors = (-10 * reach..=10 * reach).map(|tenths| f32::from(tenths) / 10.0);
    let strengths = errors.map(|error| (error, strength(frames, key + error)));
    strengths.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}
