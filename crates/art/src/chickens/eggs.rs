//! Eggs: a shape for each species, and a pattern for each colour.

use chickens_sim::{EggColour, Species};

use super::pen::{INK, Paint, Pen, WHITE, disc, discs, oval, rgb};
use crate::Style;

/// The red, green and blue, in sRGB, of an egg's shell. `None` is white.
pub fn egg_rgb(colour: Option<EggColour>) -> [u8; 3] {
    rgb(paint(colour, Style::Colours))
}

/// With patterns, the colours are also steps from dark to light.
pub(super) fn paint(colour: Option<EggColour>, style: Style) -> Paint {
    let [plain, stepped] = match colour {
        Some(EggColour::Red) => ["#ff4a4f", "#8f0f22"],
        Some(EggColour::Blue) => ["#3d96ff", "#2268e0"],
        Some(EggColour::Green) => ["#3fd45c", "#35c455"],
        Some(EggColour::Yellow) => ["#ffdc2e"; 2],
        None => ["#fdfbf4"; 2],
    };
    if style == Style::Patterns { stepped } else { plain }
}

/// The outline of a species' egg, which fills a sprite.
pub(super) fn shape(species: Species) -> &'static str {
    match species {
        Species::Chicken => {
            "M64 8C94 8 114 42 114 72C114 102 92 120 64 120S14 102 14 72C14 42 34 8 64 8Z"
        }
        Species::Duck | Species::WildDuck => {
            "M64 6C86 6 103 40 103 70S88 122 64 122S25 100 25 70S42 6 64 6Z"
        }
        Species::Goose => {
            "M38 15H90Q113 15 113 38V90Q113 113 90 113H38Q15 113 15 90V38Q15 15 38 15Z"
        }
        Species::Moorhen => "M50 20Q64-2 78 20L117 88Q128 110 102 110H26Q0 110 11 88Z",
        Species::Swan => {
            "M58 12Q64 3 70 12L85 38L115 45Q124 48 118 56L98 79L101 110Q101 120 91 116L64 104\
             L37 116Q27 120 27 110L30 79L10 56Q4 48 13 45L43 38Z"
        }
        Species::Turkey => "M84 10Q96 14 86 24C60 50 76 84 108 84Q120 86 112 98A57 57 0 1 1 84 10Z",
        Species::Pheasant => {
            "M54 12Q64 2 74 12L112 54Q120 64 112 74L74 116Q64 126 54 116L16 74Q8 64 16 54Z"
        }
        Species::Quail => "M64 30C84-4 126 14 119 54Q112 90 64 119Q16 90 9 54C2 14 44-4 64 30Z",
    }
}

/// A colour's pattern, which tells it from the others without colour.
pub(super) fn pattern(pen: &mut Pen, colour: EggColour) {
    if pen.style == Style::Patterns {
        return bold_pattern(pen, colour);
    }
    match colour {
        EggColour::Red => pen.line("M4 78l20-16l20 18l20-18l20 18l20-18l20 16", "#ffd9d0", 10.0),
        EggColour::Green => {
            let spots = [(72, 40, 9), (38, 68, 10), (96, 72, 10), (64, 94, 11)];
            pen.flat(&discs(&spots), "#0f7f3c");
        }
        EggColour::Blue => pen.line("M4 50Q64 68 124 50M4 78Q64 98 124 78", "#d2ecff", 9.0),
        EggColour::Yellow => pen.line(&disc(64, 74, 19), "#e8820c", 10.0),
    }
}

/// These can be told apart on a small egg, however it has rolled.
fn bold_pattern(pen: &mut Pen, colour: EggColour) {
    match colour {
        EggColour::Red => pen.line("M64 38V98M36 68H92", WHITE, 16.0),
        EggColour::Blue => pen.line("M0 36H128M0 67H128M0 98H128", WHITE, 13.0),
        EggColour::Green => pen.flat(&discs(&[(64, 40, 15), (41, 83, 15), (87, 83, 15)]), INK),
        EggColour::Yellow => pen.line(&disc(64, 69, 24), INK, 14.0),
    }
}

pub(super) fn egg(pen: &mut Pen, species: Species, colour: Option<EggColour>) {
    let shape = shape(species);
    pen.patterned(shape, paint(colour, pen.style), |pen| {
        if let Some(colour) = colour {
            pattern(pen, colour);
        }
        if species == Species::WildDuck {
            let freckles = [(78, 44, 4), (46, 74, 5), (86, 80, 5), (64, 100, 4), (68, 66, 3)];
            pen.flat(&discs(&freckles), "#93a89c");
        }
        if pen.style == Style::Colours {
            pen.turned(32, 48, 36, |pen| pen.wash(&oval(48, 36, 8, 14), WHITE, 0.75));
        }
    });
    if pen.style == Style::Patterns {
        // A dark egg needs a light edge to be seen on a dark ground.
        pen.line(shape, WHITE, 13.0);
    }
    // Eggs are drawn small, so they need a heavier outline than the rest.
    pen.line(shape, INK, 7.0);
}
