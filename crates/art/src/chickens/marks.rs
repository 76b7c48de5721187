//! Signs and fittings on the board.

use super::pen::{CREAM, GOLD, INK, ORANGE, Pen, SCARLET, STEEL, WHITE, disc, slab, star};
use crate::{Drawing, numerals};

/// A still, square picture on a clear ground. Those that are white are meant to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// A white arrowhead that points right.
    Chevron,
    /// A white dot.
    Dot,
    /// A white drop that points right.
    Pointer,
    /// A thin white circle.
    Ring,
    /// The four white corners of a square.
    Cursor,
    /// A white bell.
    Bell,
    /// A key of the keyboard, with this digit.
    Key(u8),
    /// The band that holds a probe on a pipe that runs across.
    Collar,
    /// A probe's lamp, with its reading.
    Lamp {
        /// Whether it reads 1.
        is_lit: bool,
    },
    /// An interchange's flap, hinged in the middle of the picture and reaching its right edge.
    Flap,
    /// The flash of a blow.
    Wallop,
    /// White rays.
    Shine,
    /// The highlight on a ball of glass.
    Glint,
}

impl Mark {
    /// Its picture.
    pub fn drawing(self) -> Drawing {
        Pen::drawing(128, 128, |pen| self.draw(pen))
    }

    fn draw(self, pen: &mut Pen) {
        let outlined = |pen: &mut Pen, path: &str, width: f32, edge: f32| {
            pen.line(path, INK, width + 2.0 * edge);
            pen.line(path, WHITE, width);
        };
        let filled = |pen: &mut Pen, path: &str| {
            pen.line(path, INK, 22.0);
            pen.flat(path, WHITE);
        };
        match self {
            Self::Chevron => outlined(pen, "M44 24L88 64L44 104", 24.0, 10.0),
            Self::Dot => filled(pen, &disc(64, 64, 48)),
            Self::Pointer => filled(pen, "M116 64L24 16Q44 64 24 112Z"),
            Self::Ring => {
                pen.faint_line(&disc(64, 64, 57), WHITE, 10.0, 0.12);
                pen.line(&disc(64, 64, 57), WHITE, 3.5);
            }
            Self::Cursor => {
                pen.around(4, |pen| outlined(pen, "M9 38V21Q9 9 21 9H38", 7.0, 3.5));
            }
            Self::Bell => {
                let bell = "M64 16Q96 18 96 58Q96 80 112 94H16Q32 80 32 58Q32 18 64 16Z";
                filled(pen, &disc(64, 104, 12));
                filled(pen, bell);
                pen.faint_line("M32 80H96", INK, 6.0, 0.5);
            }
            Self::Key(digit) => {
                pen.line(&slab(12, 8, 104, 112, 24), INK, 14.0);
                pen.flat(&slab(12, 8, 104, 112, 24), "#a79bb5");
                pen.flat(&slab(12, 8, 104, 98, 24), CREAM);
                pen.at(44, 24, 1.32, |pen| pen.line(numerals::digit(digit), INK, 11.0));
            }
            Self::Collar => {
                pen.solid(&slab(54, 6, 20, 26, 5), STEEL);
                pen.solid(&slab(54, 96, 20, 26, 5), STEEL);
                pen.faint_line("M64 32V96", STEEL, 12.0, 0.35);
            }
            Self::Lamp { is_lit } => lamp(pen, is_lit),
            Self::Flap => {
                let blade = slab(60, 58, 64, 12, 5);
                pen.line(&blade, INK, 6.0);
                pen.flat(&blade, WHITE);
                pen.within(&blade, |pen| pen.line("M88 50l-8 28M114 50l-8 28", SCARLET, 13.0));
                pen.line(&disc(64, 64, 6), INK, 6.0);
                pen.flat(&disc(64, 64, 6), STEEL);
                pen.flat(&disc(64, 64, 2), INK);
            }
            Self::Wallop => {
                pen.detail(&star(64.0, 64.0, 9, 60.0, 34.0), ORANGE);
                pen.turned(14, 64, 64, |pen| pen.flat(&star(64.0, 64.0, 9, 42.0, 25.0), GOLD));
                pen.flat(&star(64.0, 64.0, 7, 26.0, 15.0), WHITE);
            }
            Self::Glint => {
                pen.faint_line("M22 42Q31 23 52 17", WHITE, 3.0, 0.5);
                pen.wash(&disc(19, 51, 2), WHITE, 0.5);
            }
            Self::Shine => {
                pen.glow(&disc(64, 64, 56), WHITE, 0.55);
                pen.glow(&star(64.0, 64.0, 12, 64.0, 24.0), WHITE, 1.0);
            }
        }
    }
}

fn lamp(pen: &mut Pen, is_lit: bool) {
    let (glass, figure) = if is_lit { ("#fff07a", INK) } else { ("#262240", "#9c98c0") };
    if is_lit {
        pen.glow(&disc(64, 64, 64), GOLD, 0.9);
    }
    pen.solid(&disc(64, 64, 36), STEEL);
    pen.detail(&disc(64, 64, 29), glass);
    pen.at(54, 47, 0.68, |pen| pen.line(numerals::digit(is_lit.into()), figure, 11.0));
}
