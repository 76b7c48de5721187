//! A farm that shades into a circuit board.

use crate::{
    Drawing,
    chickens::{
        pen::{Paint, Pen, disc, oval, slab},
        scenery::{barn, cloud, fence, flying_pig, grass, haystack, stars, tree, windmill},
    },
};

const TRACK: Paint = "#4fd8b0";

/// The scene behind the title: opaque, and 16:9.
pub fn backdrop() -> Drawing {
    Pen::drawing(1600, 900, |pen| {
        pen.fade("M0 0H1600V640H0Z", &["#1f2454", "#433a7a", "#9a5480", "#f0936a"]);
        pen.glow(&oval(1600, 480, 900, 620), "#0f5a6b", 1.0);
        stars(pen, 70, 340, 0.6);
        pen.glow(&oval(470, 540, 420, 260), "#ffc078", 0.55);
        pen.flat(&disc(470, 530, 80), "#ffd592");
        pen.at(170, 290, 1.1, |pen| cloud(pen, "#e08a9c", 0.35));
        pen.at(760, 420, 0.8, |pen| cloud(pen, "#e08a9c", 0.3));
        pen.at(120, 90, 0.7, |pen| flying_pig(pen, "#d888a0", "#8f5080"));
        pen.flat("M0 530Q220 470 470 550T980 550T1600 520V900H0Z", "#4c4878");
        pen.at(660, 600, 0.6, |pen| windmill(pen, "#3a3a66", "#2e3058"));
        components(pen);
        let land = "M0 620Q360 570 760 630T1600 610V900H0Z";
        pen.fade(land, &["#3f7050", "#1f4238"]);
        pen.within(land, |pen| {
            pen.glow(&oval(1600, 780, 1000, 600), "#06343c", 1.0);
            furrows(pen);
        });
        pen.at(170, 670, 0.85, |pen| barn(pen, "#a8404c", "#e8c0b0", "#43345a", "#ffd070"));
        pen.at(10, 720, 1.0, |pen| tree(pen, "#24503f", "#2f6348"));
        pen.at(450, 680, 0.55, |pen| haystack(pen, "#b8924c", "#8a6a3c"));
        grass(pen, 18, [0, 720, 480, 170], "#4f8558");
        pen.at(20, 880, 1.1, |pen| fence(pen, 5, "#8a6a5c"));
    })
}

/// Furrows that straighten into the tracks of a circuit.
fn furrows(pen: &mut Pen) {
    for n in 0..7 {
        let (y, turn, end) = (668 + 34 * n, 1000 + n * 170 % 330, 1380 + n * 83 % 190);
        let start = 640 - 40 * n;
        pen.faint_line(&format!("M{start} {}Q760 {y} 900 {y}", y - 14), "#6b9a58", 9.0, 0.45);
        pen.faint_line(&format!("M900 {y}H{turn}l16 16H{end}"), TRACK, 5.0, 0.5);
        for pad in [disc(900, y, 7), disc(end, y + 16, 8)] {
            pen.flat(&pad, "#0c3a40");
            pen.line(&pad, "#d8b858", 4.0);
        }
    }
}

/// A chip for a barn, and trees of track.
fn components(pen: &mut Pen) {
    for (x, scale) in [(1040, 0.7), (1540, 1.5), (1180, 1.0)] {
        pen.at(x, 670, scale, |pen| {
            let boughs = "M0 0V-250M0-70l-56-56v-60M0-110l50-50v-56M0-40l84-84M-56-126h-36";
            pen.faint_line(boughs, TRACK, 6.0, 0.65);
            for (x, y) in [(0, -250), (-56, -186), (50, -216), (84, -124), (-92, -126)] {
                pen.glow(&disc(x, y, 28), TRACK, 0.5);
                pen.flat(&disc(x, y, 8), "#c8ffe8");
            }
        });
    }
    pen.line("M1296 600v60m36-60v60m36-60v60m36-60v60m36-60v60", "#8a9cb0", 14.0);
    pen.flat("M1274 616V520L1304 468L1368 440L1432 468L1462 520V616Z", "#1a2438");
    pen.line("M1266 526L1300 464L1368 434L1436 464L1470 526", "#8a9cb0", 11.0);
    pen.faint_line("M1368 536v60M1346 514h-26l-20 20v62M1390 514h26l20 20v62", TRACK, 4.0, 0.7);
    pen.glow(&disc(1368, 514, 56), "#ffd070", 0.5);
    pen.flat(&slab(1350, 496, 36, 36, 5), "#ffd070");
}
