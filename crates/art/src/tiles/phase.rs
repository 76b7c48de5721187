//! How far an animation has got.

use std::f64::consts::TAU;

/// The part of an animation that has passed, from 0 up to 1.
#[derive(Clone, Copy)]
pub(super) struct Phase(f64);

impl Phase {
    pub(super) const REST: Self = Self(0.0);

    pub(super) fn new(frame: u8, frames: u8) -> Self {
        Self(f64::from(frame % frames) / f64::from(frames))
    }

    /// The part of `whole` that has passed.
    pub(super) fn of(self, whole: impl Into<f64>) -> f64 {
        self.0 * whole.into()
    }

    /// The phase so many loops later.
    pub(super) fn later(self, loops: f64) -> Self {
        Self((self.0 + loops).rem_euclid(1.0))
    }

    /// Swings from 0 to `reach`, to minus `reach` and back.
    pub(super) fn swing(self, reach: impl Into<f64>) -> f64 {
        (self.0 * TAU).sin() * reach.into()
    }

    /// Swells from 0 to `peak` and back.
    pub(super) fn swell(self, peak: impl Into<f64>) -> f64 {
        (1.0 - (self.0 * TAU).cos()) / 2.0 * peak.into()
    }

    /// Goes from 0 to `whole`, fast at first.
    pub(super) fn eased(self, whole: impl Into<f64>) -> f64 {
        (1.0 - (1.0 - self.0).powi(3)) * whole.into()
    }
}
