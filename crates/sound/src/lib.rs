#![doc = include_str!("../README.md")]

mod chickens;
mod effect;
mod menu;
mod music;
mod planner;
mod playback;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;
mod tiles;
mod tune;

pub use effect::Effect;
pub use playback::Recorder;
pub use speaker::Speaker;
pub use synth::SAMPLE_RATE;
pub use tiles::caption;
pub use tune::Tune;
