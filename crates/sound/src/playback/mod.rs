//! Playback: the mixer's graph, and the two places where its output can go.

mod device;
mod jukebox;
mod limiter;
mod mixer;
mod recorder;

pub(crate) use device::Device;
pub(crate) use jukebox::Request;
pub(crate) use mixer::Mixer;
pub use recorder::Recorder;
