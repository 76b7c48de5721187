use chickens_sim::{Draft, Scrolling};
use glam::{BVec2, Vec2};

/// The least and the most pixels to a block. Below the least, a large level is a million sprites.
const ZOOM_RANGE: (f32, f32) = (12.0, 160.0);
/// The blocks that a scrolling level shows at first: one screen's worth (C2.6).
const SCREEN: Vec2 = Vec2::new(20.0, 13.0);
/// Room for the coops and exits that overhang the edge of the level.
const MARGIN: f32 = 0.5;

/// Where a level is seen from, and how closely.
///
/// At first the whole level is in view along each axis on which it does not scroll, so the view
/// cannot move that way. A player who zooms in further may move it every way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    centre: Vec2,
    /// A factor on the zoom that the level begins with.
    closeness: f32,
    level: Vec2,
    first_sight: Vec2,
    /// The view's size in pixels.
    frame: Vec2,
}

impl Viewpoint {
    /// A view of `level` that is as near to centred on `place` as its edges allow.
    pub fn new(level: &Draft, place: Vec2) -> Self {
        let size = level.grid.size();
        let size = Vec2::new(size.width().into(), size.height().into());
        let scrolls = match level.scrolling {
            Scrolling::None => BVec2::FALSE,
            Scrolling::Horizontal => BVec2::new(true, false),
            Scrolling::Vertical => BVec2::new(false, true),
            Scrolling::Both => BVec2::TRUE,
        };
        let first_sight = Vec2::select(scrolls, size.min(SCREEN), size) + MARGIN;
        Self { centre: place, closeness: 1.0, level: size + MARGIN, first_sight, frame: Vec2::ZERO }
    }

    /// The place in the middle of the view.
    pub const fn centre(&self) -> Vec2 {
        self.centre
    }

    /// Pixels to a block: a whole number, so that pipes lie on the screen's pixels exactly.
    pub fn zoom(&self) -> u16 {
        // The hundredth keeps rounding from costing a pixel.
        Vec2::splat(self.fitting(self.first_sight) * self.closeness + 0.01).as_u16vec2().x
    }

    /// The view's size in blocks.
    pub fn size(&self) -> Vec2 {
        self.frame / f32::from(self.zoom())
    }

    /// Gives the view a size in pixels.
    pub fn set_frame(&mut self, pixels: Vec2) {
        self.frame = pixels;
        self.keep_within_level();
    }

    /// Centres the view on `place`, as far as the level's edges allow.
    pub fn look_at(&mut self, place: Vec2) {
        self.centre = place;
        self.keep_within_level();
    }

    /// Moves the view by so many blocks.
    pub fn scroll(&mut self, by: Vec2) {
        self.look_at(self.centre + by);
    }

    /// Moves the view no more than it takes to have `place` well inside.
    pub fn bring_into_view(&mut self, place: Vec2) {
        let reach = (self.size() / 2.0 - 1.5).max(Vec2::ZERO);
        self.look_at(self.centre.clamp(place - reach, place + reach));
    }

    /// Zooms in by `factor`, or out if that is below 1, keeping `pivot` where it is on the screen.
    pub fn magnify(&mut self, factor: f32, pivot: Vec2) {
        let (before, from_pivot) = (f32::from(self.zoom()), self.centre - pivot);
        self.closeness *= factor;
        self.keep_within_level();
        self.look_at(pivot + from_pivot * before / f32::from(self.zoom()));
    }

    fn fitting(&self, blocks: Vec2) -> f32 {
        (self.frame / blocks).min_element().clamp(ZOOM_RANGE.0, ZOOM_RANGE.1)
    }

    fn keep_within_level(&mut self) {
        if self.frame.min_element() < 1.0 {
            return;
        }
        let usual = self.fitting(self.first_sight);
        self.closeness =
            self.closeness.clamp(self.fitting(self.level) / usual, ZOOM_RANGE.1 / usual);
        let middle = (self.level - MARGIN - 1.0) / 2.0;
        let leeway = ((self.level - self.size()) / 2.0).max(Vec2::ZERO);
        self.centre = self.centre.clamp(middle - leeway, middle + leeway);
    }
}
