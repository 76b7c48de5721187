//! Output into memory.

use std::{fmt, time::Duration};

use kira::backend::Renderer;

use super::mixer::BLOCK;
use crate::synth::samples;

/// Takes the place of the sound device for [`Speaker::recorded`](crate::Speaker::recorded). Time
/// passes only while it records.
pub struct Recorder(Renderer);

impl Recorder {
    pub(crate) const fn new(renderer: Renderer) -> Self {
        Self(renderer)
    }

    /// What the device would be sent next: left and right, at [`SAMPLE_RATE`](crate::SAMPLE_RATE).
    pub fn record(&mut self, length: Duration) -> Vec<[f32; 2]> {
        let mut frames = vec![[0.0; 2]; samples(length.as_secs_f32())];
        for block in frames.chunks_mut(BLOCK) {
            self.0.on_start_processing();
            self.0.process(block.as_flattened_mut(), 2);
        }
        frames
    }
}

impl fmt::Debug for Recorder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorder").finish_non_exhaustive()
    }
}
