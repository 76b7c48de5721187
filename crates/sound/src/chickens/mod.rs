//! What belongs to Chickens alone: its effects, its tunes, and when each is heard.

pub(crate) mod birds;
mod countdown;
pub(crate) mod cues;
pub(crate) mod pipes;
mod title_tune;
mod whistled_tune;

use std::time::Duration;

use chickens_sim::{Event, Rect};
pub(crate) use countdown::Countdown;
pub(crate) use title_tune::FREE_RANGE;
pub(crate) use whistled_tune::HENHOUSE;

use crate::Speaker;

/// Chickens.
impl Speaker {
    /// Plays what is worth hearing of a frame's `events`, for someone who is looking at `view`.
    ///
    /// `now` is real time from any fixed moment, and not the game's, which pauses and rewinds.
    pub fn hear(&mut self, events: &[Event], view: Rect, now: Duration) {
        self.offer(cues::of_events(events, view), now);
    }

    /// Follows the level's clock: through the last ten seconds the klaxon chimes and the music
    /// goes out of key. Call it every frame, with `None` unless a timed level is being played.
    ///
    /// A clock that stands still or goes back does not chime, and going back mends the music.
    pub fn countdown(&mut self, ticks_left: Option<u64>) {
        if let Some(chime) = self.countdown.advance(ticks_left) {
            self.announce(chime);
        }
        self.set_drift(self.countdown.drift());
    }
}
