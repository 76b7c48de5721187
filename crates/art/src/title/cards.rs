//! The illustrations on the title screen's buttons.

use chickens_sim::{EggColour, Player, Players, Species};
use tile_core::{ActorKind, Direction, Tile};

use crate::{
    Drawing,
    chickens::{
        Sprite, livery,
        pen::{INK, Paint, Pen, WHITE, discs, oval, slab},
        scenery::{cloud, grass, stars},
    },
    tiles,
};

const CARD: &str = "M0 0H800V600H0Z";

/// A chicken chased down a glass pipe by a duck: opaque, and 4:3.
pub fn chickens_card() -> Drawing {
    Pen::drawing(800, 600, |pen| {
        pen.fade(CARD, &["#2c2f66", "#6b4a86", "#e0806b", "#e0806b"]);
        stars(pen, 50, 200, 0.6);
        pen.glow(&oval(400, 440, 400, 220), "#ffc078", 0.5);
        pen.at(150, 90, 0.7, |pen| cloud(pen, "#e08a9c", 0.3));
        pen.flat("M0 440Q200 380 420 440T800 420V600H0Z", "#56497a");
        pen.fade("M0 500Q260 450 500 490T800 480V600H0Z", &["#3f7050", "#24483a"]);
        grass(pen, 14, [0, 530, 800, 70], "#4f8558");

        for ((x, tilt), &colour) in
            [(90, -20), (230, 30), (370, 70), (510, -30)].into_iter().zip(EggColour::ALL)
        {
            let egg = Sprite::Egg(Species::Chicken, Some(colour));
            pen.turned(tilt, x, 510, |pen| put(pen, egg, x, 510, 0.62));
        }
        glass(pen, [0, 456, 640, 108], "#ffb0c0");
        put(pen, Sprite::Incubator(EggColour::Yellow), 690, 496, 1.45);
        put(pen, Sprite::Egg(Species::Chicken, Some(EggColour::Yellow)), 690, 505, 0.42);

        pen.wash(&slab(0, 110, 800, 290, 0), "#1f2454", 0.25);
        pen.faint_line("M400 290h50m-80 30h70", WHITE, 6.0, 0.5);
        put(pen, Sprite::Walking(Species::WildDuck), 190, 258, 2.0);
        put(pen, Sprite::Walking(Species::Chicken), 590, 258, 2.0);
        put(pen, Sprite::Feather, 400, 200, 0.5);
        glass(pen, [0, 110, 800, 290], "#a8e4f5");
        for x in [-8, 772] {
            pen.solid(&slab(x, 92, 36, 326, 12), "#e0a83c");
            pen.flat(&discs(&[130, 213, 297, 380].map(|y| (x + 18, y, 5))), "#8a5622");
        }
    })
}

/// The eight species at a party, racing down two pipes under bunting: opaque, and 4:3.
pub fn party_card() -> Drawing {
    Pen::drawing(800, 600, |pen| {
        pen.fade(CARD, &["#1f2a5c", "#4b3a86", "#b0588a", "#e0806b"]);
        stars(pen, 40, 200, 0.6);
        pen.glow(&oval(400, 360, 420, 260), "#ffc078", 0.4);
        pen.fade("M0 540Q260 500 500 530T800 520V600H0Z", &["#3f7050", "#24483a"]);
        grass(pen, 14, [0, 560, 800, 40], "#4f8558");

        let players: Vec<_> = Players::first(Player::MAX_COUNT).iter().collect();
        pen.line("M0 8Q400 72 800 8", INK, 5.0);
        for (x, &player) in (50..).step_by(100).zip(&players) {
            let (y, tilt) = (40 - (x - 400) * (x - 400) / 5000, (400 - x) / 44);
            pen.turned(tilt, x, y, |pen| {
                pen.solid(&format!("M{} {y}h88l-44 104Z", x - 44), livery::paint(player));
                put(pen, Sprite::Owner(player), x, y + 32, 0.36);
            });
        }
        for (top, runners) in [160, 370].into_iter().zip(players.chunks(4)) {
            pen.wash(&slab(0, top, 800, 180, 0), "#1f2454", 0.3);
            for ((x, stride), &player) in (112..).step_by(192).zip([0, 3, 5, 2]).zip(runners) {
                // The two pipes run opposite ways.
                let way = if top == 160 { 1.3 } else { -1.3 };
                pen.glow(&oval(x, top + 92, 104, 96), livery::paint(player), 0.6);
                let place =
                    format!("translate({x} {}) scale({way} 1.3) translate(-64 -64)", top + 90);
                pen.moved(&place, |pen| Sprite::Walking(player.species()).draw(pen, stride));
            }
            glass(pen, [0, top, 800, 180], "#a8e4f5");
            for x in [-14, 782] {
                pen.solid(&slab(x, top - 10, 32, 200, 12), "#e0a83c");
            }
        }
    })
}

/// The desktop's icon: a chicken on a computer chip. It is square, with clear corners.
pub fn emblem() -> Drawing {
    Pen::drawing(256, 256, |pen| {
        for along in (48..200).step_by(34) {
            pen.solid(&(slab(along, 6, 22, 244, 6) + &slab(6, along, 244, 22, 6)), "#e0a83c");
        }
        pen.solid(&slab(26, 26, 204, 204, 30), "#2c2f66");
        pen.glow(&oval(128, 136, 98, 92), "#ffc078", 0.55);
        put(pen, Sprite::Walking(Species::Chicken), 128, 126, 1.6);
    })
}

/// A sprite, by its middle.
fn put(pen: &mut Pen, sprite: Sprite, x: i32, y: i32, scale: f32) {
    pen.at(x, y, scale, |pen| pen.at(-64, -64, 1.0, |pen| sprite.draw(pen, 0)));
}

/// A level length of glass pipe, nearly clear in the middle and denser at its edges.
fn glass(pen: &mut Pen, [left, top, length, bore]: [i32; 4], tint: Paint) {
    pen.wash(&slab(left, top, length, bore, 0), tint, 0.04);
    for wall in (1..=10).map(|step| 2 + bore * step * step / 500) {
        let walls =
            slab(left, top, length, wall, 0) + &slab(left, top + bore - wall, length, wall, 0);
        pen.wash(&walls, tint, 0.07);
    }
    pen.line(&format!("M{left} {top}h{length}m0 {bore}H{left}"), tint, 4.0);
    let glint = format!("M{} {}h{}m30 0h40", left + length * 3 / 8, top + bore / 10, length / 8);
    pen.faint_line(&glint, WHITE, 7.0, 0.7);
}

/// The robot chick among chips, keys and doors: opaque, and 4:3.
pub fn tiles_card() -> Drawing {
    use Tile as T;
    const TEETH: Tile = Tile::of_actor(ActorKind::Teeth, Direction::West);
    const ROOM: [[Tile; 6]; 5] = [
        [T::WALL, T::WALL, T::RED_DOOR, T::WALL, T::SOCKET, T::EXIT],
        [T::COMPUTER_CHIP, T::FLOOR, T::FLOOR, T::FLOOR, T::FLOOR, T::WALL],
        [T::WALL, T::FLOOR, T::FLOOR, T::FLOOR, T::COMPUTER_CHIP, TEETH],
        [T::WATER, T::BLOCK, T::FLOOR, T::FLOOR, T::RED_KEY, T::FIRE],
        [T::WATER, T::WATER, T::ICE, T::ICE, T::WALL, T::WALL],
    ];
    Pen::drawing(800, 600, |pen| {
        // Whatever shows in the seams between tiles.
        pen.flat(CARD, "#3a4058");
        pen.at(0, 0, 800.0 / 384.0, |pen| {
            for (y, row) in (0..).step_by(64).zip(ROOM) {
                for (x, tile) in (0..).step_by(64).zip(row) {
                    pen.at(x, y, 1.0, |pen| pen.nest(&tiles::Sprite::Terrain(tile).drawing(0)));
                }
            }
        });
        pen.glow(&oval(380, 330, 220, 220), "#fff6c8", 0.7);
        let hero = tiles::Sprite::Actor(ActorKind::Chip, Direction::South);
        pen.at(230, 170, 4.7, |pen| pen.nest(&hero.drawing(0)));
    })
}
