use core_sim::Sink;
use tile_core::Event;

use crate::Attempt;

/// Whoever shows a game as it is played, and sounds its events.
pub trait Audience: Sink<Event> {
    /// A tick is about to be played on `attempt`.
    fn before_tick(&mut self, attempt: &Attempt);
}

/// Nobody.
impl Audience for () {
    fn before_tick(&mut self, _: &Attempt) {}
}
