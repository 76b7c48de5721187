//! The last stage of the mix, which keeps it from clipping.

use fundsp::{
    dynamics,
    prelude32::{An, U2, limiter_stereo},
};
use kira::{Frame, effect::Effect, info::Info};

/// The seconds by which it looks ahead, and so delays everything.
const LOOKAHEAD: f32 = 0.003;
const RELEASE: f32 = 0.15;
/// The level that it holds peaks to: -1 dBFS.
const CEILING: f32 = 0.89;

pub(super) struct Limiter(An<dynamics::Limiter<U2>>);

impl Limiter {
    pub(super) fn new() -> Self {
        Self(limiter_stereo(LOOKAHEAD, RELEASE))
    }
}

impl Effect for Limiter {
    fn init(&mut self, sample_rate: u32, _: usize) {
        self.on_change_sample_rate(sample_rate);
    }

    fn on_change_sample_rate(&mut self, sample_rate: u32) {
        self.0.set_sample_rate(sample_rate.into());
        // It starts by raising what it first hears to full scale, so let that be silence.
        for _ in 0..sample_rate / 50 {
            self.0.tick(&[0.0; 2].into());
        }
    }

    fn process(&mut self, frames: &mut [Frame], _: f64, _: &Info) {
        for frame in frames {
            let limited = self.0.tick(&[frame.left / CEILING, frame.right / CEILING].into());
            *frame = Frame::new(limited[0], limited[1]) * CEILING;
        }
    }
}
