//! Putting pictures on the stage.

use art::{
    chickens::Sprite,
    story::{Prop, Set, UNITS},
};
use scene::{Key, Point, Stamp, Subject, View};

/// The width and height of the stage in cells. Its top left corner is at (0, 0).
pub const STAGE: Point = Point::new(16.0, 9.0);

/// The height in cells of the strip along the bottom of the stage that is kept clear for captions.
pub const CAPTION_HEIGHT: f32 = 1.1;

/// Where the cast stands.
pub(crate) const GROUND: f32 = 7.5;

/// Red, green and blue, which multiply a picture's.
pub(crate) type Tint = [f32; 3];

pub(crate) const WHITE: Tint = [1.0; 3];
pub(crate) const BLACK: Tint = [0.0; 3];

/// The view of so many pixels that has the whole stage in its middle, as large as it can be.
pub fn view(pixels @ [width, height]: [u16; 2]) -> View {
    View::around(STAGE / 2.0, pixels, (width / 16).min(height / 9))
}

/// Where a picture's origin is, and how the picture is changed about it.
#[derive(Clone, Copy)]
pub(crate) struct Pose {
    place: Point,
    scale: f32,
    stretch: Point,
    degrees: f32,
    is_flipped: bool,
    tint: [f32; 4],
}

pub(crate) const fn at(x: f32, y: f32) -> Pose {
    let (place, stretch) = (Point::new(x, y), Point::new(1.0, 1.0));
    Pose { place, scale: 1.0, stretch, degrees: 0.0, is_flipped: false, tint: [1.0; 4] }
}

/// On the ground.
pub(crate) const fn on(x: f32) -> Pose {
    at(x, GROUND)
}

/// At a point of the drawing that a part belongs to, in that drawing's units.
pub(crate) fn joint(x: i16, y: i16) -> Pose {
    let [x, y] = [x, y].map(|units| f32::from(units) / f32::from(UNITS));
    at(x, y)
}

impl Pose {
    pub(crate) fn moved(self, right: f32, down: f32) -> Self {
        Self { place: self.place + Point::new(right, down), ..self }
    }

    pub(crate) fn raised(self, up: f32) -> Self {
        self.moved(0.0, -up)
    }

    /// Each scale needs a texture of its own, so it must not change with time.
    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    pub(crate) fn stretched(self, across: f32, down: f32) -> Self {
        Self { stretch: Point::new(self.stretch.x * across, self.stretch.y * down), ..self }
    }

    pub(crate) fn swollen(self, factor: f32) -> Self {
        self.stretched(factor, factor)
    }

    /// Shorter and wider by this share, or below 0 taller and thinner.
    pub(crate) fn squashed(self, share: f32) -> Self {
        self.stretched(1.0 + 0.6 * share, 1.0 - share)
    }

    /// Clockwise.
    pub(crate) fn turned(self, degrees: f32) -> Self {
        Self { degrees: self.degrees + degrees, ..self }
    }

    pub(crate) const fn flipped(self) -> Self {
        self.flipped_if(true)
    }

    pub(crate) const fn flipped_if(self, is: bool) -> Self {
        Self { is_flipped: self.is_flipped != is, ..self }
    }

    /// This share of the way from its own colours to the tinted ones.
    pub(crate) fn tinted(mut self, tint: Tint, share: f32) -> Self {
        for (channel, tint) in self.tint.iter_mut().zip(tint) {
            *channel *= 1.0 + (tint - 1.0) * share;
        }
        self
    }

    pub(crate) fn faded(mut self, opacity: f32) -> Self {
        self.tint[3] *= opacity.clamp(0.0, 1.0);
        self
    }

    pub(crate) fn when(self, is_shown: bool) -> Self {
        self.faded(is_shown.into())
    }

    /// The pose of a part of whatever has this one.
    fn carrying(self, part: Self) -> Self {
        let side = if self.is_flipped { -1.0 } else { 1.0 };
        let x = part.place.x * self.scale * self.stretch.x * side;
        let y = part.place.y * self.scale * self.stretch.y;
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        Self {
            place: self.place + Point::new(x * cos - y * sin, x * sin + y * cos),
            degrees: self.degrees + side * part.degrees,
            tint: std::array::from_fn(|channel| self.tint[channel] * part.tint[channel]),
            ..part
                .scaled(self.scale)
                .stretched(self.stretch.x, self.stretch.y)
                .flipped_if(self.is_flipped)
        }
    }
}

/// Collects the stamps of one moment, each over those before.
pub(crate) struct Stage {
    shot: u16,
    /// How many things have been put, shown or not.
    count: u16,
    /// The pose of the group that is being put.
    holder: Pose,
    stamps: Vec<(Key, Stamp)>,
}

impl Stage {
    pub(crate) const fn new(shot: u16) -> Self {
        Self { shot, count: 0, holder: at(0.0, 0.0), stamps: Vec::new() }
    }

    pub(crate) fn set(&mut self, set: Set) {
        self.lit_set(set, WHITE, 0.0);
    }

    pub(crate) fn lit_set(&mut self, set: Set, light: Tint, share: f32) {
        self.put(Prop::Set(set), at(0.0, 0.0).tinted(light, share));
    }

    pub(crate) fn put(&mut self, prop: Prop, pose: Pose) {
        self.stamp(Subject::Story(prop), prop.bounds(), pose);
    }

    /// A frame of one of the game's sprites, two cells tall, about its middle.
    pub(crate) fn sprite(&mut self, sprite: Sprite, frame: u8, pose: Pose) {
        self.stamp(Subject::chickens(sprite, frame.into()), [-64, -64, 128, 128], pose);
    }

    /// Puts `parts` about an origin with this pose.
    pub(crate) fn group(&mut self, pose: Pose, parts: impl FnOnce(&mut Self)) {
        let outer = self.holder;
        self.holder = outer.carrying(pose);
        parts(self);
        self.holder = outer;
    }

    /// A rectangle of one colour.
    pub(crate) fn panel(&mut self, size: Point, colour: Tint, pose: Pose) {
        // Two cells are an even number of pixels at any zoom, so the middle is not rounded.
        let square = pose.scaled(2.0 * f32::from(UNITS) / f32::from(Prop::Blank.bounds()[2]));
        self.put(Prop::Blank, square.stretched(size.x / 2.0, size.y / 2.0).tinted(colour, 1.0));
    }

    fn stamp(&mut self, subject: Subject, bounds: [i16; 4], pose: Pose) {
        self.count += 1;
        let [left, top, width, height] = bounds.map(|units| f32::from(units) / f32::from(UNITS));
        let middle = at(left + width / 2.0, top + height / 2.0);
        let pose = self.holder.carrying(pose).carrying(middle);
        if pose.tint[3] <= 0.0 || pose.stretch.x.min(pose.stretch.y) < 0.01 {
            return;
        }
        let mut stamp = Stamp::new(subject, pose.place, f32::from(self.count) / 10.0);
        (stamp.size, stamp.stretch) = (Point::new(width, height) * pose.scale, pose.stretch);
        (stamp.turn, stamp.mirrored) = (pose.degrees.to_radians(), pose.is_flipped);
        stamp.tint = pose.tint;
        self.stamps.push((Key::numbered([self.shot, self.count]), stamp));
    }

    /// The stamps, under this much darkness and inside a black frame.
    pub(crate) fn finish(mut self, darkness: f32) -> Vec<(Key, Stamp)> {
        /// Enough for a window of any shape.
        const WINGS: f32 = 64.0;
        let middle = at(STAGE.x / 2.0, STAGE.y / 2.0);
        // Light blends linearly, so half the darkness would hardly show.
        let opacity = 1.0 - (1.0 - darkness.clamp(0.0, 1.0)).powi(2);
        self.panel(STAGE * 1.1, BLACK, middle.faded(opacity));
        for (across, down) in [(-0.5, 0.0), (0.5, 0.0), (0.0, -0.5), (0.0, 0.5)] {
            let beside = middle.moved(across * (STAGE.x + WINGS), down * (STAGE.y + WINGS));
            self.panel(Point::new(WINGS, WINGS), BLACK, beside);
        }
        self.stamps
    }
}
