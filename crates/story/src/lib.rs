//! The cartoons of Chickens: Farmer Pineapple's story, and the exits that giving up plays.
//!
//! A [`Cartoon`] is a pure function of time, so a player keeps only a clock. On each frame it
//! draws the stamps, shows the caption, and plays the sounds that fell since the last frame.
//!
//! ```
//! use std::time::Duration;
//!
//! let cartoon = story::after_group(0).unwrap();
//! let (last_frame, now) = (Duration::from_millis(1000), Duration::from_millis(1016));
//!
//! let view = story::view([320, 180]);
//! let picture = scene::Compositor::default().paint(view, &cartoon.stamps(now));
//! let caption = cartoon.caption(now).unwrap_or("");
//! let sounds: Vec<sound::Effect> = cartoon.sounds(last_frame..now).collect();
//! let is_over = now >= cartoon.length();
//! # assert!(picture.width == 320 && !caption.is_empty() && !is_over);
//! ```
//!
//! `docs/story.md` lists the cartoons, and says how to make another.

mod cartoon;
mod cast;
mod clock;
mod exits;
mod scenes;
mod stage;

pub use cartoon::Cartoon;
pub use stage::{CAPTION_HEIGHT, STAGE, view};

/// The scene to show before the campaign's first level.
pub const fn opening() -> Cartoon {
    scenes::ALL[0]
}

/// The scene that follows the campaign's group with this index, from 0 to 3. The last is the
/// ending.
pub fn after_group(group: usize) -> Option<Cartoon> {
    scenes::ALL[1..].get(group).copied()
}

/// The exits that giving up may show in the campaign's group with this index, of which there are
/// always some. Later groups add to those of earlier ones. For any other group, ask for group 0.
pub fn exits(group: usize) -> impl Iterator<Item = Cartoon> + Clone {
    exits::ALL.iter().filter(move |(first, _)| *first <= group).map(|(_, exit)| *exit)
}
