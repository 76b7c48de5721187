use std::{f32::consts::TAU, time::Duration};

use art::chickens::Sprite;
use chickens_sim::{Player, Pos, Rect};

use crate::{Point, Stamp, Style, Subject, View, beat, cast::whole};

/// Frames a second of whatever spins, pulses or burns.
const FLICKER: u32 = 10;

/// What is asked of a [`Scene`](super::Scene) for one frame.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Frame<'a> {
    /// What is seen.
    pub view: View,
    /// The part of the next tick that has passed, from 0 to 1.
    pub fraction: f32,
    /// A clock for what spins and pulses, which goes on while the game is paused.
    pub time: Duration,
    /// Whose screen it is. What that player can click swells when it is pointed at.
    pub player: Player,
    /// The block under the mouse, from which the ways are traced.
    pub pointed_at: Option<Pos>,
    /// The cursor of the keyboard or gamepad. It is pointed at too, unless the mouse points.
    pub cursor: Option<Pos>,
    /// The blocks that have a key, each once, with that key's digit.
    pub badges: &'a [(Pos, u8)],
    /// The pipes that the player has tagged for sound, each once.
    pub tagged: &'a [Pos],
    /// Colours, or patterns.
    pub style: Style,
}

impl Frame<'_> {
    /// A still of the last tick, in colours, with nothing pointed at.
    pub const fn new(view: View) -> Self {
        Self {
            view,
            fraction: 0.0,
            time: Duration::ZERO,
            player: Player::FIRST,
            pointed_at: None,
            cursor: None,
            badges: &[],
            tagged: &[],
            style: Style::Colours,
        }
    }

    pub(super) fn focus(&self) -> Option<Pos> {
        self.pointed_at.or(self.cursor)
    }

    /// The blocks in view, and the ring around them whose pipes and objects may overhang it.
    pub(super) fn blocks(&self) -> Rect {
        let View { min, max, .. } = self.view.grown(1.0);
        let origin = Pos::new(whole(min.x), whole(min.y));
        let past = |max: f32, min: u16| whole(max + 1.0).saturating_sub(min);
        Rect::new(origin, past(max.x, origin.x), past(max.y, origin.y))
    }

    /// Whether blocks are large enough for small things to be worth their stamps.
    pub(super) const fn is_close(&self) -> bool {
        self.view.zoom >= 20
    }

    /// A sprite as it looks now.
    pub(super) fn sprite(&self, sprite: Sprite, place: Point, depth: f32) -> Stamp {
        let subject = Subject::chickens(sprite, beat(self.time, FLICKER));
        Stamp::new(subject.in_style(self.style), place, depth)
    }

    /// Goes from 0 to 1 again and again, once in so many milliseconds.
    pub(super) fn cycle(&self, millis: u16) -> f32 {
        let passed = u16::try_from(self.time.as_millis() % u128::from(millis)).unwrap_or(0);
        f32::from(passed) / f32::from(millis)
    }

    /// Swells from 0 to 1 and back, once in so many milliseconds.
    pub(super) fn pulse(&self, millis: u16) -> f32 {
        0.5 - 0.5 * (TAU * self.cycle(millis)).cos()
    }
}
