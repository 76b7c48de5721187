//! Functions of time, in seconds, for pitch, level and tone.

use std::f32::consts::TAU;

use fundsp::math::{lerp, smooth3, spline_noise};

/// Eases through `(time, value)` points, and stays level outside them.
pub(crate) fn path<const N: usize>(points: [(f32, f32); N]) -> impl Fn(f32) -> f32 + Copy {
    move |t| match points.iter().position(|&(time, _)| t < time) {
        None => points[N - 1].1,
        Some(0) => points[0].1,
        Some(next) => {
            let ((start, from), (end, to)) = (points[next - 1], points[next]);
            lerp(from, to, smooth3((t - start) / (end - start)))
        }
    }
}

/// Goes from `from` towards `to`, covering 63% of what is left in each `time`.
pub(crate) fn fall(from: f32, to: f32, time: f32) -> impl Fn(f32) -> f32 + Copy {
    move |t| to + (from - to) * (-t / time).exp()
}

/// Opens over `attack`, and closes over the last `release` of `length`.
pub(crate) fn gate(attack: f32, length: f32, release: f32) -> impl Fn(f32) -> f32 + Copy {
    move |t| smooth3((t / attack).min(1.0)) * smooth3(((length - t) / release).clamp(0.0, 1.0))
}

/// A factor that swings regularly about 1.
pub(crate) fn wobble(hz: f32, depth: f32, t: f32) -> f32 {
    1.0 + depth * (TAU * hz * t).sin()
}

/// A factor that strays smoothly about 1, turning about `hz` times a second.
pub(crate) fn wander(hz: f32, depth: f32, t: f32) -> f32 {
    1.0 + depth * spline_noise(1, hz * t)
}
