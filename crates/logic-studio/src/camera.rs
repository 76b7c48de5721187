//! Where the circuit is seen from: anywhere between a few blocks and all of the largest level.

use std::time::Duration;

use chickens_sim::{Draft, Pos, Rect};
use glam::Vec2;
use scene::chickens::Schematic;

/// The most pixels to a block.
const CLOSEST: f32 = 160.0;
/// The share of the way to its goal that a glide has left after a second.
const GLIDE: f32 = 0.012;

/// A part of the level to have in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shot {
    pub(crate) centre: Vec2,
    /// In blocks.
    pub(crate) size: Vec2,
}

#[derive(Debug)]
pub(crate) struct Camera {
    whole: Shot,
    shot: Shot,
    /// Where it is gliding to.
    goal: Option<Shot>,
    /// Where it was before it showed the whole.
    before: Option<Shot>,
    /// The view's size in pixels.
    frame: Vec2,
}

impl Camera {
    /// On all the blocks that the level has.
    pub(crate) fn new(level: &Draft) -> Self {
        let places = level.grid.blocks().map(|(pos, _)| chickens_play::centre_of(pos));
        let [min, max] = places
            .map(|it| [it; 2])
            .reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
            .unwrap_or_default();
        let whole = Shot {
            centre: (min + max) / 2.0,
            size: (1.06 * (max - min) + 3.0).max(Vec2::splat(8.0)),
        };
        Self { whole, shot: whole, goal: None, before: None, frame: Vec2::ONE }
    }

    pub(crate) const fn centre(&self) -> Vec2 {
        self.shot.centre
    }

    /// Pixels to a block: a whole number once pipes are drawn as glass, so that they lie on the
    /// screen's pixels exactly.
    pub(crate) fn zoom(&self) -> f32 {
        let zoom = self.fitting(self.shot).min(CLOSEST);
        if zoom < f32::from(Schematic::MAX_ZOOM) { zoom } else { (zoom + 0.01).floor() }
    }

    /// Whether streams are drawn as lit lines.
    pub(crate) fn is_far(&self) -> bool {
        self.zoom() <= f32::from(Schematic::MAX_ZOOM)
    }

    /// Those in view.
    pub(crate) fn blocks(&self) -> Rect {
        let size = self.frame / self.zoom();
        let [x, y] = (self.shot.centre - size / 2.0).as_u16vec2().to_array();
        let [width, height] = (size + 2.0).as_u16vec2().to_array();
        Rect::new(Pos::new(x, y), width, height)
    }

    /// Gives the view its size, and lets a frame's time pass.
    pub(crate) fn advance(&mut self, frame: Vec2, elapsed: Duration) {
        self.frame = frame;
        let Some(goal) = self.goal else { return };
        let share = 1.0 - GLIDE.powf(elapsed.as_secs_f32());
        let (zoom, goal_zoom) = (self.fitting(self.shot), self.fitting(goal));
        let size = frame / (zoom * (goal_zoom / zoom).powf(share));
        self.shot = Shot { centre: self.shot.centre.lerp(goal.centre, share), size };
        if self.shot.centre.distance(goal.centre) * goal_zoom < 1.0
            && (zoom / goal_zoom - 1.0).abs() < 0.01
        {
            (self.shot, self.goal) = (goal, None);
        }
    }

    pub(crate) const fn glide_to(&mut self, shot: Shot) {
        self.goal = Some(shot);
    }

    /// Goes close enough to work a switch at `place`.
    pub(crate) fn visit(&mut self, place: Vec2) {
        self.glide_to(Shot { centre: place, size: self.shot.size.min(Vec2::new(44.0, 26.0)) });
    }

    pub(crate) fn toggle_whole(&mut self) {
        let now = self.goal.unwrap_or(self.shot);
        self.goal = if now == self.whole { self.before } else { Some(self.whole) };
        self.before = Some(now);
    }

    /// Moves the view by so many pixels.
    pub(crate) fn scroll(&mut self, by: Vec2) {
        self.look_at(self.shot.centre + by / self.zoom());
    }

    /// Zooms in by `factor`, keeping `pivot` or else the middle where it is on the screen.
    pub(crate) fn magnify(&mut self, factor: f32, pivot: Option<Vec2>) {
        let (before, pivot) = (self.zoom(), pivot.unwrap_or(self.shot.centre));
        let farthest = self.fitting(self.whole).min(CLOSEST);
        self.shot.size = self.frame / (self.fitting(self.shot) * factor).clamp(farthest, CLOSEST);
        self.look_at(pivot + (self.shot.centre - pivot) * before / self.zoom());
    }

    fn look_at(&mut self, place: Vec2) {
        let reach = self.whole.size / 2.0;
        (self.shot.centre, self.goal) =
            (place.clamp(self.whole.centre - reach, self.whole.centre + reach), None);
    }

    fn fitting(&self, shot: Shot) -> f32 {
        (self.frame / shot.size).min_element()
    }
}
