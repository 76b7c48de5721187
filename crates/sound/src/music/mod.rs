//! Tunes: how they are written down, who plays them, and what is kept for playback.

mod instrument;
mod recording;
mod score;
mod whistle;

pub(crate) use instrument::Instrument;
pub(crate) use recording::Recording;
pub(crate) use score::{Note, Part, Score, Section};
pub(crate) use whistle::{Contour, Whistler};
