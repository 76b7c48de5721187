//! A player's hands, on a timetable in milliseconds.

use std::time::Duration;

use testkit::scenario::level;
use tile_core::{Direction, Ruleset, Start};
use tile_play::{Session, Stroke, spread};

pub(crate) const FRAME_RATES: [u32; 3] = [10, 60, 240];

pub(crate) const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

pub(crate) fn session(keys_and_map: &str, ruleset: Ruleset) -> Session {
    Session::new(&level(keys_and_map), ruleset, Start::default()).unwrap()
}

/// Where Chip is.
pub(crate) fn chip(session: &Session) -> (u8, u8) {
    let cell = session.attempt().player().cell;
    (cell.x(), cell.y())
}

/// Taps a key, and lets half a second pass.
pub(crate) fn tap(session: &mut Session, key: Direction) {
    session.play(ms(500), [(ms(0), Stroke::Press(key)), (ms(60), Stroke::Release(key))], &mut ());
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Hands(Vec<(Duration, Stroke)>);

impl Hands {
    pub(crate) fn hold(mut self, key: Direction, from: u64, until: u64) -> Self {
        self.0.extend([(ms(from), Stroke::Press(key)), (ms(until), Stroke::Release(key))]);
        self.0.sort_by_key(|&(at, _)| at);
        self
    }

    /// Plays for so many seconds, with each stroke at its true time.
    pub(crate) fn play(&self, session: &mut Session, seconds: u32, frame_rate: u32) {
        for (frame, strokes) in self.frames(seconds, frame_rate) {
            session.play(frame, strokes, &mut ());
        }
    }

    /// The same, for a window system that tells only which frame a stroke came in.
    pub(crate) fn play_untimed(&self, session: &mut Session, seconds: u32, frame_rate: u32) {
        for (frame, strokes) in self.frames(seconds, frame_rate) {
            session.play(frame, spread(strokes.iter().map(|&(_, it)| it), frame), &mut ());
        }
    }

    fn frames(
        &self,
        seconds: u32,
        rate: u32,
    ) -> impl Iterator<Item = (Duration, Vec<(Duration, Stroke)>)> {
        (0..seconds * rate).map(move |number| {
            let [from, to] = [number, number + 1].map(|it| Duration::from_secs(1) * it / rate);
            let strokes = self.0.iter().filter(|(at, _)| (from..to).contains(at));
            let strokes = strokes.map(|&(at, stroke)| (at.saturating_sub(from), stroke));
            (to.saturating_sub(from), strokes.collect())
        })
    }
}
