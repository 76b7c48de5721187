//! Draws one square of a schematic, from tables that are made once for each zoom.

use art::glass::Tint;
use chickens_sim::{Direction, PipeColour, Scheme};

use super::{
    Schematic,
    cells::{Cell, Dot},
};
use crate::{Picture, Point, cast::byte};

const COLOURS: usize = PipeColour::COUNT as usize;
const WHITE: Tint = [u8::MAX; 3];

/// The pixels of a square that a shape touches, by column and row, and how much of each it covers.
type Stencil = Vec<([u8; 2], u8)>;

/// Red, green and blue in 16 bits each, so that one sum or product does all three.
type Light = u64;

#[derive(Clone, Debug)]
pub(super) struct Pen {
    /// Pixels along a square.
    side: u16,
    /// By exit: dim, and lit.
    lines: [[Stencil; 2]; 8],
    /// Small, and large.
    dots: [Stencil; 2],
    /// By colour: dim, and lit.
    inks: [[Tint; 2]; COLOURS],
    /// By [`Cell::glow`].
    glows: [Light; COLOURS + 1],
    /// For each pixel, its share of the glow at each corner, in 512ths.
    shares: Vec<[u8; 4]>,
}

impl Pen {
    pub(super) fn new(scheme: &Scheme, side: u16) -> Self {
        let length = f32::from(side);
        // Lines run through the middle of a row of pixels, to be crisp.
        let hub = Point::both(f32::from(side / 2) + 0.5);
        let line = |exit: Direction, radius: f32| {
            let start = if exit.is_diagonal() { Point::both(length / 2.0) } else { hub };
            let way = Point::from(exit).unit();
            stencil(side, radius, |pixel| {
                let along = start + way * (pixel - start).dot(way).max(0.0);
                (pixel - along).length()
            })
        };
        let radii = [(0.08 * length).max(0.5), (0.13 * length).max(0.5)];
        let dot = |radius: f32| stencil(side, (radius * length).max(0.5), |at| (at - hub).length());
        let mut pen = Self {
            side,
            lines: [0, 1, 2, 3, 4, 5, 6, 7].map(|it| radii.map(|by| line(Direction::ALL[it], by))),
            dots: [0.22, 0.42].map(dot),
            inks: [[WHITE; 2]; COLOURS],
            glows: [0; COLOURS + 1],
            shares: shares(side),
        };
        for (index, colour) in PipeColour::all().enumerate() {
            let (tint, vivid) = (scheme[colour], glowing(scheme[colour], 2.6));
            let dim = mixed(Schematic::GROUND, mixed(vivid, tint, 0.75), 0.28);
            pen.inks[index] = [dim, glowing(tint, if side > 2 { 1.3 } else { 1.9 })];
            pen.glows[index + 1] = (0..3).map(|n| Light::from(vivid[n]) << (16 * n)).sum();
        }
        pen
    }

    pub(super) const fn side(&self) -> u16 {
        self.side
    }

    /// Draws the middle one of nine cells, as the square in this column and row of `picture`.
    #[inline]
    pub(super) fn draw(&self, picture: &mut Picture, [x, y]: [u16; 2], around: [&[Cell]; 3]) {
        let (side, stride) = (usize::from(self.side), usize::from(picture.width));
        let pixels = &mut picture.pixels_mut()[side * (usize::from(y) * stride + usize::from(x))..];
        self.draw_glow(pixels, stride, around);

        let mut paint = |stencil: &Stencil, ink: Tint, is_opaque: bool| {
            for &([x, y], cover) in stencil {
                let pixel = &mut pixels[usize::from(y) * stride + usize::from(x)];
                for (channel, ink) in pixel.iter_mut().zip(ink) {
                    // Lines only lighten, so that it does not show where two halves overlap.
                    let beneath = if is_opaque { scaled(*channel, u8::MAX - cover) } else { 0 };
                    let over = scaled(ink, cover).saturating_add(beneath);
                    *channel = if is_opaque { over } else { over.max(*channel) };
                }
            }
        };
        let cell = around[1][1];
        for (exit, colour, is_lit) in cell.lines() {
            let state = usize::from(is_lit);
            paint(&self.lines[exit][state], self.inks[colour][state], false);
        }
        if let Some(dot) = cell.dot {
            let (is_large, inks) = look(dot);
            paint(&self.dots[usize::from(is_large)], inks[usize::from(cell.glow != 0)], true);
        }
    }

    /// Each corner has the light of its four squares, and the pixels between them a blend.
    #[inline]
    fn draw_glow(&self, pixels: &mut [[u8; 4]], stride: usize, around: [&[Cell]; 3]) {
        let glow = |cell: Cell| self.glows[usize::from(cell.glow)];
        let pairs = |row: &[Cell]| [glow(row[0]) + glow(row[1]), glow(row[1]) + glow(row[2])];
        let (above, level, below) = (pairs(around[0]), pairs(around[1]), pairs(around[2]));
        let corners =
            [above[0] + level[0], above[1] + level[1], level[0] + below[0], level[1] + below[1]];
        let (side, [red, green, blue]) = (usize::from(self.side), Schematic::GROUND);
        for y in 0..side {
            let row = &mut pixels[y * stride..][..side];
            for (pixel, shares) in row.iter_mut().zip(&self.shares[y * side..]) {
                let share = |corner: usize| corners[corner] * Light::from(shares[corner]);
                let light = (share(0) + share(1) + share(2) + share(3)).to_le_bytes();
                *pixel = [red + light[1] / 2, green + light[3] / 2, blue + light[5] / 2, u8::MAX];
            }
        }
    }
}

/// Whether a dot is large, and its colours while its block is dark and lit.
const fn look(dot: Dot) -> (bool, [Tint; 2]) {
    match dot {
        Dot::Relay => (false, [[0x4a, 0x50, 0x72], [0xf2, 0xf6, 0xff]]),
        Dot::Supply => (false, [[0x5c, 0x40, 0x2c], [0xff, 0xb8, 0x6b]]),
        Dot::DeadEnd => (false, [[0x34, 0x22, 0x34], [0x86, 0x44, 0x58]]),
        Dot::Warp => (false, [[0x45, 0x2c, 0x6b], [0xc9, 0x94, 0xff]]),
        Dot::Control => (true, [[0xff, 0xcb, 0x2e]; 2]),
        Dot::Probe => (true, [[0x24, 0x4a, 0x3c], [0xe6, 0xff, 0xd8]]),
        Dot::Coop => (true, [[0x74, 0xe8, 0x8c]; 2]),
    }
}

/// The middle of each pixel of a square, with its column and row.
fn pixels(side: u16) -> impl Iterator<Item = ([u8; 2], Point)> {
    let side = move || (0..).take(side.into());
    let middle = |at: [u8; 2]| Point::from(at.map(f32::from)) + Point::both(0.5);
    side().flat_map(move |y| side().map(move |x| ([x, y], middle([x, y]))))
}

fn stencil(side: u16, radius: f32, distance: impl Fn(Point) -> f32) -> Stencil {
    let cover = |(at, middle)| (at, byte(255.0 * (radius + 0.5 - distance(middle))));
    pixels(side).map(cover).filter(|&(_, cover)| cover > 0).collect()
}

/// They add up to at most 64, so that the light of four squares fits its 16 bits.
fn shares(side: u16) -> Vec<[u8; 4]> {
    // Where lines are only a pixel apart, a stronger glow would drown the dim ones.
    let strength = if side > 2 { 52.0 } else { 28.0 };
    let shares = pixels(side).map(|(_, middle)| {
        let Point { x, y } = middle / f32::from(side);
        [(1.0 - x) * (1.0 - y), x * (1.0 - y), (1.0 - x) * y, x * y].map(|it| byte(strength * it))
    });
    shares.collect()
}

/// The same hue as it would shine, even if the pipe is dark. The deeper, the less white is in it.
fn glowing(tint: Tint, depth: f32) -> Tint {
    let tint = tint.map(|channel| f32::from(channel) + 1.0);
    let (most, least) = (tint[0].max(tint[1]).max(tint[2]), tint[0].min(tint[1]).min(tint[2]));
    // A dull grey, such as earth's, should not outshine the colours.
    let brightness = most.max(120.0 + 400.0 * (1.0 - least / most));
    tint.map(|channel| byte(brightness.min(255.0) * (channel / most).powf(depth)))
}

fn mixed(from: Tint, to: Tint, share: f32) -> Tint {
    [0, 1, 2].map(|n| byte(f32::from(from[n]) * (1.0 - share) + f32::from(to[n]) * share))
}

#[inline]
fn scaled(channel: u8, cover: u8) -> u8 {
    (u16::from(channel) * (u16::from(cover) + 1)).to_le_bytes()[1]
}
