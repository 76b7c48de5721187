//! The swelling of a pipe round what is in it.

use super::{
    Tint,
    shading::{Coats, DARK, Paint, RADIUS, SHADOW_WIDTH, WHITE, deepened, ease},
};
use crate::{Picture, light::encode};

/// The tightest bend that is drawn, as the inverse of its radius, and the steps up to it.
const TIGHTEST: f32 = 4.0;
const BENDS: u8 = 10;

/// Which picture of a bulge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Swelling {
    /// The slight one over an egg.
    Egg,
    /// The glass over a fowl.
    Fowl,
    /// What goes behind a fowl, and hides the walls of the pipe as it was.
    BehindFowl,
}

/// A bulge in a pipe that runs across and bends downwards. It is grey, to take any tint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bulge {
    swelling: Swelling,
    bend: u8,
}

impl Bulge {
    /// The bulge for a pipe that turns by `curvature` radians a block, either way.
    pub fn new(swelling: Swelling, curvature: f32) -> Self {
        let steps = curvature.abs() / TIGHTEST * f32::from(BENDS);
        let bend = (1..=BENDS).rfind(|&bend| f32::from(bend) - 0.5 < steps).unwrap_or(0);
        Self { swelling, bend }
    }

    /// What to multiply its picture by, to match a pipe of this tint.
    pub fn tint_for(pipe: Tint) -> Tint {
        deepened(pipe).map(encode)
    }

    /// The width and height of its picture, in blocks.
    pub fn size(self) -> [f32; 2] {
        let (length, girth) = self.extent();
        let sag = 0.05 * f32::from(self.bend.min(5)) * length;
        [2.0 * length + 0.2, 2.0 * (girth + SHADOW_WIDTH + sag)]
    }

    /// How far it reaches along the pipe either way, and its greatest radius.
    const fn extent(self) -> (f32, f32) {
        match self.swelling {
            Swelling::Egg => (0.5, 0.335),
            Swelling::Fowl | Swelling::BehindFowl => (0.8, 0.5),
        }
    }

    /// Its picture, stretched to so many pixels.
    pub fn render(self, width: u16, height: u16) -> Picture {
        let mut picture = Picture::clear(width, height);
        let (width, height, [across, down]) = (picture.width, picture.height, self.size());
        let at = |pixel: u16, of: u16| (f32::from(pixel) + 0.5) / f32::from(of) - 0.5;
        let places = (0..height)
            .flat_map(|y| (0..width).map(move |x| [across * at(x, width), down * at(y, height)]));
        for (pixel, place) in picture.pixels_mut().iter_mut().zip(places) {
            *pixel = self.shade(place, across / f32::from(width));
        }
        picture
    }

    fn shade(self, [x, y]: [f32; 2], pixel: f32) -> [u8; 4] {
        let (along, aside) = if self.bend == 0 {
            (x.abs(), y.abs())
        } else {
            let bend = f32::from(BENDS) / (TIGHTEST * f32::from(self.bend));
            (bend * x.atan2(bend - y).abs(), (x.hypot(bend - y) - bend).abs())
        };
        let (length, girth) = self.extent();
        let swell = (1.0 - (along / length).powi(2)).max(0.0).powi(2);
        let radius = RADIUS + (girth - RADIUS) * swell;
        let coats = Coats::at(aside, radius, pixel);

        let mut paint = Paint::default();
        if self.swelling == Swelling::BehindFowl {
            let hidden = 0.2 + 0.76 * ease(0.0, 0.2, aside);
            paint.cover([0.075; 3], hidden * coats.inside);
            return paint.to_rgba(ease(0.0, 0.45, swell));
        }
        // Stretched glass is thinner, so a fowl is seen clearly through it.
        let density = coats.density * ease(0.7 * swell - 0.1, 0.95, aside / radius);
        paint.cover(DARK, coats.shadow);
        paint.cover(WHITE.map(|channel| 0.88 * channel), density);
        paint.to_rgba(ease(0.0, 0.4, swell))
    }
}
