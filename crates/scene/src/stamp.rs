use crate::{Point, Subject, cast::whole, geometry::snapped};

/// The longest side of a texture.
const LARGEST: u16 = 4096;

/// A picture, and how it is put on the board: mirrored, then stretched, then turned.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stamp {
    /// What it shows.
    pub subject: Subject,
    /// Where its middle is.
    pub place: Point,
    /// What has the greater depth is drawn on top. It is from -100 to 100.
    pub depth: f32,
    /// Its width and height in cells. The texture is made to this size.
    pub size: Point,
    /// Further factors, which can change on every frame without a new texture.
    pub stretch: Point,
    /// Clockwise, in radians.
    pub turn: f32,
    /// Whether left and right are swapped.
    pub mirrored: bool,
    /// Red, green and blue in sRGB, and alpha, each from 0 to 1. They multiply the picture's.
    pub tint: [f32; 4],
}

/// A stamp at some zoom: the texture to use, and the rectangle that it fills before it is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Quad {
    /// The width and height to [render](Subject::render) the subject at.
    pub texture: [u16; 2],
    /// Its middle, in cells, placed so that the texture lies on whole pixels.
    pub centre: Point,
    /// Its width and height in cells, with the stretch.
    pub size: Point,
}

impl Stamp {
    /// One that fills a cell.
    pub const fn new(subject: Subject, place: Point, depth: f32) -> Self {
        let (size, stretch) = (Point::both(1.0), Point::both(1.0));
        Self { subject, place, depth, size, stretch, turn: 0.0, mirrored: false, tint: [1.0; 4] }
    }

    /// Its texture and geometry at `zoom` pixels to a cell.
    pub fn quad(&self, zoom: u16) -> Quad {
        let scale = f32::from(zoom.max(1));
        let pixels = match self.subject {
            Subject::Glass(glass) => [glass.side(zoom.max(1)); 2],
            _ => <[f32; 2]>::from(self.size * scale).map(|side| whole(side).max(1)),
        };
        let size = Point::from(pixels) / scale;
        Quad {
            texture: pixels.map(|side| side.min(LARGEST)),
            centre: snapped(self.place - size / 2.0, zoom) + size / 2.0,
            size: size.scaled(self.stretch),
        }
    }

    pub(crate) const fn sized(self, side: f32) -> Self {
        Self { size: Point::both(side), ..self }
    }

    pub(crate) fn swollen(self, factor: f32) -> Self {
        Self { stretch: self.stretch * factor, ..self }
    }

    pub(crate) const fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    pub(crate) fn tinted(self, rgb: [u8; 3]) -> Self {
        let [red, green, blue] = rgb.map(|channel| f32::from(channel) / 255.0);
        Self { tint: [red, green, blue, self.tint[3]], ..self }
    }

    pub(crate) fn faded(mut self, alpha: f32) -> Self {
        self.tint[3] *= alpha.clamp(0.0, 1.0);
        self
    }
}
