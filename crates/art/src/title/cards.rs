//! The illustrations on the two games' buttons.

use chickens_sim::{EggColour, Species};

use crate::{
    Drawing,
    chickens::{
        Sprite,
        pen::{Paint, Pen, WHITE, oval},
        scenery::{cloud, grass, stars, windmill},
    },
};

const CARD: &str = "M0 0H800V600H0Z";

/// A chicken chased down a glass pipe by a duck: opaque, and 4:3.
pub fn chickens_card() -> Drawing {
    Pen::drawing(800, 600, |pen| {
        let put = |pen: &mut Pen, sprite: Sprite, x, y, scale| {
            pen.at(x, y, scale, |pen| pen.at(-64, -64, 1.0, |pen| sprite.draw(pen, 0)));
        };
        pen.fade(CARD, &["#2c2f66", "#6b4a86", "#e0806b", "#e0806b"]);
        stars(pen, 50, 200, 0.6);
        pen.glow(&oval(400, 440, 400, 220), "#ffc078", 0.5);
        pen.at(130, 130, 0.8, |pen| cloud(pen, "#e08a9c", 0.3));
        pen.flat("M0 440Q200 380 420 440T800 420V600H0Z", "#56497a");
        pen.at(90, 440, 0.5, |pen| windmill(pen, "#3f3a66", "#35325a"));
        pen.fade("M0 500Q260 450 500 490T800 480V600H0Z", &["#3f7050", "#24483a"]);
        grass(pen, 14, [0, 530, 800, 70], "#4f8558");

        let eggs = [(90, 520, -20), (220, 520, 30), (560, 90, 50), (690, 90, -10)];
        for ((x, y, tilt), &colour) in eggs.into_iter().zip(EggColour::ALL) {
            let egg = Sprite::Egg(Species::Chicken, Some(colour));
            pen.turned(tilt, x, y, |pen| put(pen, egg, x, y, 0.55));
        }
        glass(pen, "M-60 520H290Q400 520 400 410V200Q400 90 510 90H860", "#f28b9b", 92.0);
        put(pen, Sprite::Walking(Species::WildDuck), 150, 305, 1.55);
        put(pen, Sprite::Walking(Species::Chicken), 530, 305, 1.55);
        put(pen, Sprite::Feather, 300, 270, 0.36);
        glass(pen, "M-120 305H920", "#9fdcf0", 212.0);
        put(pen, Sprite::Nest(None), 690, 520, 1.2);
        put(pen, Sprite::Egg(Species::Chicken, None), 690, 500, 0.5);
    })
}

/// A glass pipe, nearly clear in the middle and denser at its edges.
fn glass(pen: &mut Pen, path: &str, tint: Paint, width: f32) {
    pen.faint_line(path, tint, width, 0.14);
    for (bore, opacity) in [(0.7, 0.12), (0.84, 0.2), (0.94, 0.7)] {
        pen.tube(path, tint, width, bore * width, opacity);
    }
    let lift = -0.33 * width;
    pen.moved(&format!("translate({lift} {lift})"), |pen| {
        pen.faint_line(path, WHITE, 0.05 * width, 0.45);
    });
}

/// The robot chick among chips, keys and doors: opaque, and 4:3.
pub fn tiles_card() -> Drawing {
    Pen::drawing(800, 600, |pen| pen.fade(CARD, &["#1c6384", "#12405c"]))
}
