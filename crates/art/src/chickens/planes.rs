//! A backdrop in planes that can slide over each other.

use chickens_sim::Backdrop;

use super::{backdrops, pen::Pen};
use crate::{
    Drawing, Picture,
    glass::Tint,
    light::{decode, encode, luminance},
};

/// How far a backdrop's colours go towards those of the level.
const WASH: f32 = 0.4;

/// How far off a part of a backdrop is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plane {
    /// The sky or the back wall, which is opaque.
    Far,
    /// Hills and buildings.
    Middle,
    /// The ground in front.
    Near,
}

impl Plane {
    /// All three, from the back.
    pub const ALL: [Self; 3] = [Self::Far, Self::Middle, Self::Near];
}

/// One plane of a backdrop: a band of the canvas, which repeats from side to side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scenery {
    backdrop: Backdrop,
    plane: Plane,
    wash: Tint,
}

impl Scenery {
    /// The width and height of a whole backdrop, in the units that it is drawn in.
    pub const CANVAS: [u16; 2] = [1600, 900];
    /// How far a plane may be moved up or down on the next without opening a gap, in those units.
    pub const SLACK: u16 = 20;

    /// A plane that leans to the hue of `wash`, and is no brighter for it. Grey changes nothing.
    pub const fn new(backdrop: Backdrop, plane: Plane, wash: Tint) -> Self {
        Self { backdrop, plane, wash }
    }

    /// The top and the bottom of its band.
    pub const fn band(self) -> [u16; 2] {
        backdrops::band(self.backdrop, self.plane)
    }

    /// The band, stretched to so many pixels.
    pub fn render(self, width: u16, height: u16) -> Picture {
        let ([top, bottom], across) = (self.band(), Self::CANVAS[0]);
        let drawing = Pen::drawing(across.into(), (bottom - top).into(), |pen| {
            pen.at(0, -i32::from(top), 1.0, |pen| backdrops::draw(pen, self.backdrop, self.plane));
        });
        let mut picture = drawing.render(width, height);

        let wash = self.wash.map(decode);
        let (least, most) =
            (wash.into_iter().fold(1.0, f32::min), wash.into_iter().fold(1e-3, f32::max));
        let (share, brightness) = (WASH * (1.0 - least / most), luminance(self.wash).max(1e-3));
        for [rgb @ .., _] in picture.pixels_mut().iter_mut().filter(|pixel| pixel[3] > 0) {
            let scale = luminance(*rgb) / brightness;
            for (channel, wash) in rgb.iter_mut().zip(wash) {
                *channel = encode(decode(*channel) * (1.0 - share) + wash * scale * share);
            }
        }
        picture
    }
}

/// All the planes of a backdrop as one still: opaque, and 16:9.
pub fn backdrop(backdrop: Backdrop) -> Drawing {
    let [width, height] = Scenery::CANVAS.map(u32::from);
    Pen::drawing(width, height, |pen| {
        for plane in Plane::ALL {
            backdrops::draw(pen, backdrop, plane);
        }
    })
}
