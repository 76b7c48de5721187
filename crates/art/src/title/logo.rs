//! The name of the game, in lettering made of fat strokes.

use chickens_sim::Species;

use crate::{
    Drawing,
    chickens::{
        Sprite,
        pen::{GOLD, INK, Paint, Pen, WHITE, disc, slab},
    },
};

/// A letter: its strokes, which stand on y = 0, and how far it is to the next.
type Letter = (&'static str, i32);

const C: Letter = ("M84-104C56-136 0-122 0-60S56 16 84-16", 128);
const H: Letter = ("M0-124V0M0-46C8-88 62-88 62-44V0", 112);
const I: Letter = ("M0-72V0", 50);
const SMALL_C: Letter = ("M56-66C34-88 0-74 0-38S34 12 56-10", 102);
const K: Letter = ("M0-124V0M54-76L4-36M22-46L58 0", 102);
const E: Letter = ("M2-30C40-26 70-38 66-62C60-98-4-92-4-38C-4 12 44 14 68 0", 120);
const N: Letter = ("M0-76V0M0-46C8-88 62-88 62-44V0", 112);
const P: Letter = ("M0-76V40M0-50C16-92 68-80 68-38S16 14 0-24", 114);
const S: Letter = ("M52-72C10-90-16-54 26-40S44 12-2-4", 96);
const AND: Letter = ("M92 0L26-74C0-114 66-130 62-94C58-68 0-62 2-26C6 14 76 6 88-52", 130);

/// The words "Chicken & Chips" on a clear ground, 3:1.
pub fn logo() -> Drawing {
    Pen::drawing(1200, 400, |pen| {
        pen.at(200, 168, 0.98, |pen| {
            word(pen, &[C, H, I, SMALL_C, K, E, N], [GOLD, "#e07a14", "#fff2a8"]);
            pen.at(212, -156, 0.44, |pen| Sprite::Egg(Species::Chicken, None).draw(pen, 0));
        });
        pen.at(356, 340, 0.84, |pen| word(pen, &[AND], ["#ff6258", "#b82a3c", "#ffc0b0"]));
        pen.at(510, 328, 0.8, |pen| {
            word(pen, &[C, H, I, P, S], ["#4fe0c0", "#1a8f9c", "#d0fff0"]);
            pen.at(240, -122, 1.0, chip);
        });
        pen.moved("translate(936 60) rotate(5) scale(1.9)", |pen| {
            Sprite::Walking(Species::Chicken).draw(pen, 0);
        });
        pen.moved("translate(90 212) scale(1.4)", |pen| {
            Sprite::Walking(Species::WildDuck).draw(pen, 4);
        });
    })
}

/// Letters that bounce along a line, in one outline.
fn word(pen: &mut Pen, letters: &[Letter], [face, side, shine]: [Paint; 3]) {
    let coats = [
        (WHITE, 66.0, 0, 8),
        (WHITE, 66.0, 0, 0),
        (INK, 54.0, 0, 8),
        (INK, 54.0, 0, 0),
        (side, 32.0, 0, 7),
        (face, 32.0, 0, 0),
        (shine, 6.0, -5, -6),
    ];
    for (paint, width, mut x, y) in coats {
        for (&(strokes, advance), tilt) in letters.iter().zip([-4, 2, -2, 3].into_iter().cycle()) {
            pen.at(x, y + tilt, 1.0, |pen| {
                pen.turned(tilt, 30, -40, |pen| pen.line(strokes, paint, width));
            });
            x += advance;
        }
    }
}

/// The dot on the second i.
fn chip(pen: &mut Pen) {
    pen.limb("M-27-9H27M-27 9H27M-9-27V27M9-27V27", GOLD, 5.0);
    pen.solid(&slab(-20, -20, 40, 40, 6), "#2fa85a");
    pen.flat(&disc(0, 0, 7), WHITE);
}
