//! The pictures of the title screen.

mod cards;
mod computer;
mod logo;
mod scene;

pub use cards::{chickens_card, emblem, party_card, tiles_card};
pub use computer::computer_card;
pub use logo::logo;
pub use scene::backdrop;
