//! What is laid over a fowl, and what flies off one.

use super::{
    items::LIME,
    pen::{GOLD, INK, Pen, SCARLET, WHITE, disc, discs, sparkle, star},
};

pub(super) fn cape(pen: &mut Pen, frame: u8) {
    let frame = usize::from(frame);
    let (crest, hem) = [(0, 6), (6, 0), (0, -6), (-6, 0)][frame];
    let cloth = format!(
        "M80 62Q60 {} 40 {}Q22 {} 5 {}Q16 {} 8 {}Q22 {} 20 {}Q56 {} 80 70Z",
        56 + crest,
        48 + crest,
        40 - crest,
        44 + hem,
        54 + hem,
        66 + hem,
        70 + hem,
        86 + hem / 2,
        90 - crest,
    );
    pen.patterned(&cloth, SCARLET, |pen| pen.line(&cloth, GOLD, 9.0));
    pen.flat(&star(42.0, 68.0, 5, 11.0, 5.0), GOLD);
    pen.limb("M76 65Q84 72 94 67", SCARLET, 4.0);
    pen.detail(&disc(92, 69, 6), GOLD);
    let twinkles = [(30, 20), (112, 76), (48, 28), (108, 102)];
    for (age, radius) in [(0, 15), (3, 9)] {
        let (x, y) = twinkles[(frame + age) % 4];
        pen.flat(&sparkle(x, y, radius), "#fff6b8");
    }
}

pub(super) fn sterile_glow(pen: &mut Pen, frame: u8) {
    pen.glow(&disc(64, 66, 62), LIME, [0.5, 0.65, 0.8, 0.65][usize::from(frame)]);
    for (x, start) in [(20, 0), (44, 2), (112, 1)] {
        let age = (i32::from(frame) + start) % 4;
        let y = if x > 64 { 100 } else { 44 } - 10 * age;
        pen.detail(&disc(x, y, 4 + age), LIME);
    }
}

pub(super) fn feather(pen: &mut Pen) {
    let vane =
        "M30 98Q18 62 50 34L56 44L60 27Q84 10 116 10Q116 44 100 66L86 66L93 76Q68 104 30 98Z";
    pen.solid(vane, WHITE);
    pen.line("M50 76l-2-18M66 58l18-2M78 44l-1-14", "#cfc4cc", 3.0);
    pen.line("M12 118Q48 72 96 28", INK, 4.0);
}

pub(super) fn shard(pen: &mut Pen) {
    let shell = "M12 48L36 62L48 26L70 54L94 20L100 52L118 46Q114 108 64 110Q18 106 12 48Z";
    pen.solid(shell, WHITE);
    pen.line(shell, INK, 7.0);
}

pub(super) fn smoke(pen: &mut Pen) {
    let puffs =
        [(36, 76, 28), (50, 42, 28), (84, 44, 25), (96, 76, 25), (66, 90, 28), (64, 64, 24)];
    pen.flat(&discs(&puffs), "#c4bfd2");
    pen.flat(&discs(&puffs.map(|(x, y, radius)| (x - 2, y - 4, radius - 5))), "#f6f3fa");
    pen.line("M44 66q10-10 22-2M72 82q12 4 18-8", "#c4bfd2", 4.0);
}

pub(super) fn gold_star(pen: &mut Pen) {
    let outline = star(64.0, 68.0, 5, 59.0, 29.0);
    pen.solid(&outline, GOLD);
    pen.line(&outline, INK, 6.0);
    pen.faint_line("M62 30L54 50L32 54", WHITE, 5.0, 0.8);
}
