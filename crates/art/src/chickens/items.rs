//! Things that lie in pipes.

use super::pen::{GOLD, INK, ORANGE, Paint, Pen, STEEL, WHITE, disc, discs, slab, sparkle, star};

pub(super) const LIME: Paint = "#9dff3c";

pub(super) fn one_way(pen: &mut Pen) {
    let arrow = "M10 44H58V16L120 64L58 112V84H10L22 64Z";
    pen.solid(arrow, "#f4fbff");
    pen.line(arrow, INK, 7.0);
    pen.line("M72 46L95 64L72 82", "#2fb4e8", 9.0);
}

pub(super) fn bomb(pen: &mut Pen, frame: u8) {
    pen.limb("M80 36Q88 14 104 22", "#e8cf9a", 5.0);
    pen.turned(32, 58, 76, |pen| pen.solid(&slab(45, 24, 26, 20, 4), STEEL));
    pen.line(&disc(58, 76, 43), "#ffe9c8", 16.0);
    pen.solid(&disc(58, 76, 43), "#242236");
    pen.faint_line("M28 68Q32 50 48 45", WHITE, 6.0, 0.7);
    pen.flat("M38 70L56 79Q50 90 42 85Q36 80 38 70ZM84 70L66 79Q72 90 80 85Q86 80 84 70Z", WHITE);
    pen.line("M48 102l6-4l7 4l7-4l6 4", WHITE, 3.5);
    let size = [17.0, 21.0, 15.0, 19.0][usize::from(frame)];
    pen.turned(13 * i32::from(frame), 105, 22, |pen| {
        pen.flat(&star(105.0, 22.0, 7, size, 8.0), ORANGE);
        pen.flat(&star(105.0, 22.0, 7, 0.6 * size, 5.0), "#fff6a8");
    });
}

pub(super) fn feed(pen: &mut Pen, frame: u8) {
    pen.glow(&disc(64, 62, 62), LIME, [0.6, 0.8, 1.0, 0.8][usize::from(frame)]);
    let heap = [(34, 54, 14), (50, 42, 15), (68, 36, 16), (84, 46, 14), (96, 56, 12), (64, 56, 20)];
    pen.cluster(&discs(&heap), LIME);
    pen.flat(&discs(&[(46, 44, 3), (68, 32, 3), (62, 48, 3), (84, 47, 3), (33, 53, 2)]), "#3c9a1e");
    pen.solid("M14 60H114L102 112Q64 122 26 112Z", GOLD);
    pen.at(64, 88, 1.0, |pen| {
        for turn in [0, 120, 240] {
            pen.turned(turn, 0, 0, |pen| pen.flat("M-4 7L-12 21Q0 27 12 21L4 7Z", INK));
        }
        pen.flat(&disc(0, 0, 5), INK);
    });
    let rise = 5 * i32::from(frame);
    pen.detail(&discs(&[(36, 28 - rise, 5), (94, 26 - (rise + 10) % 20, 4)]), LIME);
}

pub(super) fn token(pen: &mut Pen, frame: u8) {
    pen.glow(&disc(64, 64, 64), "#fff2a0", 1.0);
    let shield = "M34 20H94L118 50L64 116L10 50Z";
    pen.patterned(shield, "#f23d43", |pen| pen.line(shield, GOLD, 18.0));
    pen.detail("M68 33L44 64H60L56 92L86 54H69L80 33Z", "#fff2a0");
    let (x, y) = [(28, 24), (102, 24), (94, 84), (32, 82)][usize::from(frame)];
    pen.flat(&sparkle(x, y, 22), WHITE);
}
