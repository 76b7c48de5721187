//! Paints stamps as a GPU would: filtered and blended in linear light.

use std::collections::HashMap;

use art::light::{decode, encode, to_linear};
use tile_skins::Skin;

use crate::{
    Key, Picture, Point, Stamp, Subject, View,
    cast::{floor, whole},
};

/// What shows where nothing is drawn.
const NIGHT: [u8; 3] = [0x14, 0x13, 0x24];

/// Paints stamps without a GPU. It keeps every texture that it has rendered.
#[derive(Debug, Default)]
pub struct Compositor {
    textures: HashMap<(Subject, [u16; 2]), Picture>,
    skin: Option<Skin>,
}

impl Compositor {
    /// One that can also paint the stamps of a player's skin.
    pub fn with_skin(skin: Option<&Skin>) -> Self {
        Self { skin: skin.cloned(), ..Self::default() }
    }

    /// The opaque picture of `view`.
    pub fn paint(&mut self, view: View, stamps: &[(Key, Stamp)]) -> Picture {
        let mut stamps: Vec<_> = stamps.iter().map(|(_, stamp)| stamp).collect();
        stamps.sort_by(|one, other| one.depth.total_cmp(&other.depth));
        let mut canvas = Canvas::new(view.pixels());
        let zoom = f32::from(view.zoom);
        for stamp in stamps {
            let quad = stamp.quad(view.zoom);
            let [width, height] = quad.texture;
            let texture = (self.textures.entry((stamp.subject, quad.texture)))
                .or_insert_with(|| stamp.subject.render_with(self.skin.as_ref(), width, height));
            canvas.draw(texture, (quad.centre - view.min) * zoom, quad.size * zoom, stamp);
        }
        canvas.into_picture()
    }
}

struct Canvas {
    size: [u16; 2],
    light: Vec<[f32; 3]>,
}

impl Canvas {
    fn new(size: [u16; 2]) -> Self {
        let size = size.map(|side| side.max(1));
        Self { size, light: vec![NIGHT.map(decode); usize::from(size[0]) * usize::from(size[1])] }
    }

    /// `centre` and `size` are in pixels.
    fn draw(&mut self, texture: &Picture, centre: Point, size: Point, stamp: &Stamp) {
        let right = Point::at_angle(stamp.turn);
        let down = right.across();
        let reach = (right.map(f32::abs) * size.x + down.map(f32::abs) * size.y) / 2.0;
        let (min, max) = (centre - reach, centre + reach);
        let span = |min: f32, max: f32, side: u16| floor(min)..whole(max.ceil()).min(side);
        let texels = Point::from([texture.width, texture.height]);
        let is_aligned = stamp.turn == 0.0 && (size - texels).length() < 0.01;
        let flip = if stamp.mirrored { -1.0 } else { 1.0 };
        let (right, down) = (right * (flip * texels.x / size.x), down * (texels.y / size.y));
        let [red, green, blue, opacity] = stamp.tint;
        let tint = [red, green, blue].map(to_linear);

        for y in span(min.y, max.y, self.size[1]) {
            for x in span(min.x, max.x, self.size[0]) {
                let offset = Point::from([x, y]) + Point::both(0.5) - centre;
                let at = Point::new(offset.dot(right), offset.dot(down)) + texels / 2.0;
                if !((0.0..texels.x).contains(&at.x) && (0.0..texels.y).contains(&at.y)) {
                    continue;
                }
                let texel = if is_aligned {
                    light_of(texture.pixel(floor(at.x), floor(at.y)))
                } else {
                    sample(texture, at)
                };
                let alpha = texel[3] * opacity;
                let pixel =
                    &mut self.light[usize::from(y) * usize::from(self.size[0]) + usize::from(x)];
                for n in 0..3 {
                    pixel[n] += (texel[n] * tint[n] - pixel[n]) * alpha;
                }
            }
        }
    }

    fn into_picture(self) -> Picture {
        let mut picture = Picture::clear(self.size[0], self.size[1]);
        for (pixel, &[red, green, blue]) in picture.pixels_mut().iter_mut().zip(&self.light) {
            *pixel = [encode(red), encode(green), encode(blue), u8::MAX];
        }
        picture
    }
}

/// The four texels about a point, mixed. At the edge the outermost ones go on.
fn sample(texture: &Picture, at: Point) -> [f32; 4] {
    let at = at.map(|part| (part - 0.5).max(0.0));
    let (left, top) = (floor(at.x), floor(at.y));
    let share = at - Point::from([left, top]);
    let mut sum = [0.0; 4];
    for (y, down) in [(top, 1.0 - share.y), (top + 1, share.y)] {
        for (x, across) in [(left, 1.0 - share.x), (left + 1, share.x)] {
            let texel =
                light_of(texture.pixel(x.min(texture.width - 1), y.min(texture.height - 1)));
            sum.iter_mut().zip(texel).for_each(|(sum, part)| *sum += part * across * down);
        }
    }
    sum
}

fn light_of([red, green, blue, alpha]: [u8; 4]) -> [f32; 4] {
    [decode(red), decode(green), decode(blue), f32::from(alpha) / 255.0]
}
