#![doc = include_str!("../README.md")]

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
