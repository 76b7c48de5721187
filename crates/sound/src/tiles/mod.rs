//! What belongs to the tile game alone: a sound and a caption for each cue of each ruleset.

mod caption;
mod channels;
mod lynx;
mod ms;
pub(crate) mod table;

pub use caption::caption;
pub(crate) use channels::Channels;
use tile_core::{Cell, Cue, Cues, Event, Ruleset};

use crate::Speaker;

/// The tile game.
impl Speaker {
    /// Plays the cues among a frame's `events`, as they are heard from where `chip` is, and keeps
    /// just `loops` going. Call it on every frame of play, with the game's
    /// [`loops`](tile_core::TileGame::loops).
    ///
    /// ```
    /// use sound::Speaker;
    /// use tile_core::{Cell, Cue, Cues, Event, Ruleset};
    ///
    /// let (mut speaker, _recorder) = Speaker::recorded();
    /// let events = [Event::Sound(Cue::Door, Cell::FIRST)];
    /// speaker.hear_tiles(Ruleset::Lynx, &events, Cues::NONE.with(Cue::Skating), Cell::FIRST);
    /// speaker.stop_loops();
    /// ```
    pub fn hear_tiles(&mut self, ruleset: Ruleset, events: &[Event], loops: Cues, chip: Cell) {
        if self.plays_effects() {
            self.tiles.keep_looping(&mut self.mixer, ruleset, loops);
            self.tiles.raise(&mut self.mixer, ruleset, events, chip);
        } else {
            self.stop_loops();
        }
    }

    /// Fades out the tile game's loops, as a pause or leaving the game calls for. Other sounds
    /// ring on, and the next [`hear_tiles`](Self::hear_tiles) starts the loops again.
    pub fn stop_loops(&mut self) {
        self.tiles.stop_loops();
    }

    /// Plays a player's own sounds under `ruleset`, in place of any that were set before. A cue
    /// that is not among them has our sound, so an empty list brings all of ours back.
    ///
    /// Each is a cue, its frames a second, and its frames, left and right. One with no frames, or
    /// a rate that is not from 1 to 768,000, is passed over.
    pub fn set_tile_sounds<'a>(
        &mut self,
        ruleset: Ruleset,
        sounds: impl IntoIterator<Item = (Cue, u32, &'a [[i16; 2]])>,
    ) {
        self.tiles.replace(ruleset, sounds);
    }
}
