use std::time::Duration;

use chickens_sim::{Pos, Size};
use glam::IVec2;

use crate::{Landmarks, centre_of};

/// The block that a keyboard or a gamepad points at. It is put away while the mouse is in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    at: Pos,
    is_shown: bool,
}

impl Cursor {
    /// A cursor that is put away, and will come out on the first thing that can be clicked.
    pub fn new(landmarks: &Landmarks) -> Self {
        let at = landmarks.controls.first().copied().or(landmarks.start);
        Self { at: at.unwrap_or(Pos::new(0, 0)), is_shown: false }
    }

    /// Its block, unless it is put away.
    pub fn shown_at(self) -> Option<Pos> {
        self.is_shown.then_some(self.at)
    }

    /// Puts it away.
    pub const fn hide(&mut self) {
        self.is_shown = false;
    }

    /// Moves it so many blocks within a level of `size`. One that is put away only comes out.
    pub fn step(&mut self, by: IVec2, size: Size) {
        if std::mem::replace(&mut self.is_shown, true) {
            let last = IVec2::new(size.width().into(), size.height().into()) - 1;
            let to = (IVec2::new(self.at.x.into(), self.at.y.into()) + by).clamp(IVec2::ZERO, last);
            let [x, y] = to.as_u16vec2().to_array();
            self.at = Pos::new(x, y);
        }
    }

    /// Brings it out, and moves it to the nearest interchange or cup that lies this way. If none
    /// does, it goes round to the furthest the other way.
    pub fn leap(&mut self, way: IVec2, landmarks: &Landmarks) {
        self.is_shown = true;
        let way = way.as_i64vec2();
        // Those that are ahead come first, and a step aside counts as worse than a step on.
        let cost = |&pos: &Pos| {
            let step = (centre_of(pos) - centre_of(self.at)).as_i64vec2();
            let (ahead, aside) = (step.dot(way), step.perp_dot(way).abs());
            (ahead <= 0, ahead + 2 * aside)
        };
        let others = landmarks.controls.iter().copied().filter(|&pos| pos != self.at);
        self.at = others.min_by_key(cost).filter(|_| way.length_squared() > 0).unwrap_or(self.at);
    }

    /// Moves it to the next interchange or cup in reading order, or the previous, round the ends.
    pub fn hop(&mut self, landmarks: &Landmarks, forwards: bool) {
        let controls = &landmarks.controls;
        if !std::mem::replace(&mut self.is_shown, true) || controls.is_empty() {
            return;
        }
        let order = |pos: Pos| (pos.y, pos.x);
        let place = if forwards {
            controls.partition_point(|&pos| order(pos) <= order(self.at))
        } else {
            controls.partition_point(|&pos| order(pos) < order(self.at)) + controls.len() - 1
        };
        self.at = controls[place % controls.len()];
    }
}

/// Turns a held direction into steps: one at once, and after a moment a steady run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Repeat {
    direction: IVec2,
    until_next: Duration,
}

impl Repeat {
    const DELAY: Duration = Duration::from_millis(300);
    const INTERVAL: Duration = Duration::from_millis(70);

    /// As [`steps`](Self::steps), where `struck` is the part of `held` that has just gone down:
    /// that is a step even if the last frame had the same key down.
    pub fn steps_of_keys(&mut self, held: IVec2, struck: IVec2, elapsed: Duration) -> IVec2 {
        if struck != IVec2::ZERO {
            self.steps(held - struck, elapsed);
        }
        self.steps(held, elapsed)
    }

    /// The steps to take, now that `direction` is held and `elapsed` has passed.
    pub fn steps(&mut self, direction: IVec2, elapsed: Duration) -> IVec2 {
        if direction != self.direction {
            // Letting go of one half of a diagonal is not a press of the other.
            let fresh = IVec2::select(direction.cmpne(self.direction), direction, IVec2::ZERO);
            *self = Self { direction, until_next: Self::DELAY };
            return fresh;
        }
        let (mut left, mut count) = (elapsed, 0);
        while let Some(beyond) = left.checked_sub(self.until_next) {
            (left, self.until_next) = (beyond, Self::INTERVAL);
            count += 1;
        }
        self.until_next = self.until_next.saturating_sub(left);
        direction * count
    }
}
