//! The illustration on the computer's button.

use chickens_sim::Species;

use crate::{
    Drawing,
    chickens::{
        Sprite,
        pen::{Pen, discs, oval, slab},
    },
};

/// The ends of a digit's seven segments, clockwise from the top and last the middle.
const SEGMENTS: [[i32; 4]; 7] = [
    [24, 0, 126, 0],
    [150, 24, 150, 126],
    [150, 174, 150, 276],
    [24, 300, 126, 300],
    [0, 174, 0, 276],
    [0, 24, 0, 126],
    [24, 150, 126, 150],
];
/// 233, the last Fibonacci number in a byte, by its digits' segments from the lowest bit up.
const DIGITS: [u8; 3] = [0b101_1011, 0b100_1111, 0b100_1111];

/// Three digits of glass pipe, lit by the eggs in them, over a row of relays: opaque, and 4:3.
pub fn computer_card() -> Drawing {
    Pen::drawing(800, 600, |pen| {
        let put = |pen: &mut Pen, sprite: Sprite, x, y, scale| {
            pen.at(x, y, scale, |pen| pen.at(-64, -64, 1.0, |pen| sprite.draw(pen, 0)));
        };
        pen.fade("M0 0H800V600H0Z", &["#0e1430", "#173a52"]);
        pen.glow(&oval(400, 220, 420, 260), "#3fe0c0", 0.3);
        for (x, tint) in [(165, "#ff9ab0"), (400, "#ffd86b"), (635, "#8fd8ff")] {
            let wires =
                format!("M{x} 420V600M{} 420v50l-45 45V600M{} 420v30l45 45V600", x - 45, x + 45);
            pen.faint_line(&wires, tint, 20.0, 0.25);
            pen.faint_line(&wires, tint, 5.0, 0.8);
        }
        pen.faint_line("M0 530H800", "#c8f0ff", 46.0, 0.2);
        for x in (20..800).step_by(47) {
            put(pen, Sprite::Egg(Species::WildDuck, None), x, 530, 0.26);
        }
        for x in [165, 400, 635] {
            put(pen, Sprite::NearbyPlate, x, 530, 0.85);
        }

        pen.solid(&slab(34, 26, 732, 398, 30), "#d9a441");
        pen.flat(&slab(52, 44, 696, 362, 18), "#10182e");
        pen.flat(&discs(&[(46, 38, 5), (754, 38, 5), (46, 412, 5), (754, 412, 5)]), "#8a5622");
        for (left, digit) in [95, 325, 555].into_iter().zip(DIGITS) {
            for (bit, [x, y, to_x, to_y]) in SEGMENTS.into_iter().enumerate() {
                let (x, y, across, down) = (left + x, 75 + y, to_x - x, to_y - y);
                let (pipe, is_lit) = (format!("M{x} {y}l{across} {down}"), digit >> bit & 1 == 1);
                pen.faint_line(&pipe, "#6fe8c8", 40.0, if is_lit { 0.75 } else { 0.07 });
                for step in (0..4).filter(|_| is_lit) {
                    let egg = Sprite::Egg(Species::WildDuck, None);
                    put(pen, egg, x + across * step / 3, y + down * step / 3, 0.27);
                }
            }
        }
    })
}
