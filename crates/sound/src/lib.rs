//! The music and sound effects of Chicken & Chips. All of it is synthesised when the game starts.
//!
//! A client needs only a [`Speaker`]. A [`Recorder`] can stand in for the sound device:
//!
//! ```
//! use std::time::Duration;
//!
//! use sound::{Effect, Speaker};
//!
//! let (mut speaker, mut recorder) = Speaker::recorded();
//! speaker.set_volumes(10, 6);
//! speaker.play(Effect::Crow);
//! let frames = recorder.record(Duration::from_secs(1));
//! assert!(frames.iter().any(|[left, _]| left.abs() > 0.1));
//! ```
//!
//! `docs/sound.md` describes what is heard, and how to add to it.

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
