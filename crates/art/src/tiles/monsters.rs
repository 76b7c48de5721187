//! The monsters. All but the blob are seen from above, and drawn facing north.

use tile_core::Direction::{self, North};

use super::{
    palette::{
        BLUE, BROWN, COAL, INK, LIME, ORANGE, PINK, RED, STEEL, TEAL, VIOLET, WHITE, WOOD, YELLOW,
    },
    phase::Phase,
    shape::{Shape, disc, eye, group, oval, path, rect, shadow},
};

/// Two eyes under frowning brows, the left one at this place.
fn glare(x: f64, y: f64, radius: f64) -> Shape {
    let brow = path("M-1.2 1.3L1.1 .55").stroke(INK, 0.5).placed(x, y, radius);
    group([eye(x, y, radius, North), brow]).paired()
}

/// A ladybird.
pub(super) fn bug(phase: Phase) -> Shape {
    let legs = |step: f64| {
        group([
            path("M20 29L11 25L8 19").hinged(step, 20, 29),
            path("M18 38L9 38L5 41").hinged(-step, 18, 38),
            path("M20 47L12 51L10 57").hinged(step, 20, 47),
        ])
        .stroke(INK, 3)
    };
    let feeler = group([path("M28 13Q27 6 22 5").stroke(INK, 2), disc(22, 5, 2.3).fill(INK)]);
    group([
        legs(phase.swing(14)),
        legs(-phase.swing(14)).flipped(),
        feeler.hinged(-phase.swell(14), 28, 13).paired(),
        oval(32, 20, 12, 10).shaded(COAL).inked(),
        oval(32, 40, 17.5, 18.5).shaded(RED).inked(),
        path("M32 22V58").inked(),
        group([disc(24, 33, 3.4), disc(21.5, 43, 2.6), disc(26.5, 50, 2.8)]).fill(INK).paired(),
        eye(26.5, 16, 4.3, North).paired(),
    ])
}

/// A comet.
pub(super) fn fireball(phase: Phase) -> Shape {
    let (wag, lick) = (32.0 + phase.swing(5), 52.0 + phase.later(0.25).swing(3));
    let flame = path(format!(
        "M13 24A19 19 0 0 1 51 24Q54 38 49 {lick}Q45 47 42 43Q41 54 {wag} 61\
         Q24 53 22 43Q19 47 15 {lick}Q10 38 13 24Z"
    ));
    group([
        flame.clone().shaded(ORANGE).inked(),
        flame.fill(YELLOW.mid).scaled(0.68).shifted(0, -4),
        disc(32, 23, 9).fill(YELLOW.light),
        glare(25.0, 18.0, 4.6),
    ])
}

/// A rubber ball, which squashes as it bounces.
pub(super) fn ball(phase: Phase) -> Shape {
    group([
        disc(32, 32, 21).shaded(PINK),
        path("M12.5 39Q32 28 51.5 39Q50 44 47 46.5Q32 38 17 46.5Q14 44 12.5 39Z").fill(WHITE),
        disc(32, 32, 21).inked(),
        glare(25.0, 21.0, 5.0),
    ])
    .stretched(1.0 + phase.swing(0.09), 1.0 - phase.swing(0.09))
    .scaled(1.0 + phase.swell(0.07))
}

pub(super) fn tank(phase: Phase) -> Shape {
    let cleats = (0..5).map(|n| path("M9 0H17").shifted(0, f64::from(23 + n * 8) - phase.of(8)));
    group([
        group([
            rect(6, 13, 14, 46).rounded(6).fill(COAL.mid).inked(),
            group(cleats).stroke(STEEL.dark, 2.4),
        ])
        .paired(),
        path("M22 17H42L47 23V52Q47 56 43 56H21Q17 56 17 52V23Z").shaded(BLUE).inked(),
        group([rect(28.5, 6, 7, 26), rect(26.5, 3, 11, 7).rounded(2)]).shaded(STEEL).inked(),
        disc(32, 39, 11.5).shaded(BLUE).inked(),
        path("M32 33L37.5 43H26.5Z").fill(WHITE).stroke(WHITE, 1.5),
        disc(23, 23, 2.4).fill(YELLOW.mid).stroke(INK, 1.2).paired(),
    ])
}

/// A ray, at home over water.
pub(super) fn glider(phase: Phase) -> Shape {
    let (tip, wag) =
        (36.0 + phase.swing(5), 32.0 + phase.later(0.5).swell(3) - 3.0 + phase.swing(4));
    group([
        path(format!("M32 44Q30 54 {wag} 60")).tube(TEAL.dark, 2),
        path(format!("M32 5C42 6 46 20 61 {tip}Q46 35 32 49Q18 35 3 {tip}C18 20 22 6 32 5Z"))
            .shaded(TEAL)
            .inked(),
        path("M32 27V41").stroke(TEAL.dark, 2.4),
        group([disc(21, 29, 2.2), disc(15, 31, 1.5), disc(25.5, 34, 1.6)]).fill(WHITE).paired(),
        glare(26.5, 17.0, 4.0),
    ])
}

/// A mouth on two feet.
pub(super) fn teeth(phase: Phase) -> Shape {
    let jaw = group([
        path("M19 8L29 11L22 16L30 20L25 24L31 29L26 33L15 20Z").fill(WHITE).stroke(INK, 1.4),
        path("M33 55C4 58 0 20 18 6Q19 22 33 38Z").shaded(VIOLET).inked(),
    ]);
    let foot = |step: f64| oval(20, 55.0 + step, 6.5, 5).fill(VIOLET.dark).inked();
    group([
        foot(phase.swing(2)),
        foot(-phase.swing(2)).flipped(),
        path("M17 16Q32 10 47 16L32 44Z").fill(RED.dark).stroke(INK, 1.4),
        jaw.hinged(phase.swell(15) - 3.0, 32, 44).paired(),
        oval(32, 46, 15, 10.5).shaded(VIOLET).inked(),
        glare(25.0, 43.0, 5.2),
    ])
}

/// A one-eyed robot on four stilts.
pub(super) fn walker(phase: Phase) -> Shape {
    let legs = |step: f64| {
        let leg = group([
            path("M25 27L12 22L10 11").tube(STEEL.dark, 2.6),
            disc(10, 11, 4.2).shaded(ORANGE).inked(),
        ]);
        group([
            leg.clone().hinged(step, 25, 27),
            leg.hinged(step, 25, 27).stretched(1, -1).shifted(0, 2),
        ])
    };
    group([
        legs(phase.swing(13)),
        legs(-phase.swing(13)).flipped(),
        path("M32 10L46 22V42L39 50H25L18 42V22Z").shaded(STEEL).inked(),
        path("M26 39H38M28 44H36").stroke(COAL.light, 2.2),
        disc(32, 25, 8).fill(INK),
        disc(32, 23.5, 5.0 - phase.swell(1)).shaded(RED),
        disc(30.5, 21.5, 1.5).fill(WHITE),
    ])
}

/// A slime, which stays upright and looks where it is going.
pub(super) fn blob(facing: Direction, phase: Phase) -> Shape {
    let (dx, dy) = facing.delta();
    let face = group([
        eye(25, 32, 5.6, facing),
        eye(39, 31, 6.6, facing),
        path("M27 43Q30 40 32 42T37 42").inked(),
    ]);
    let slime = group([
        path(
            "M32 10C48 10 51 26 53 38C54 44 60 46 58 52C56 57 49 54 45 55C39 59 33 57 29 56\
              C23 55 21 58 15 56C6 56 3 50 7 45C14 38 10 10 32 10Z",
        )
        .shaded(LIME)
        .inked(),
        path("M20 22Q22 16 28 15").stroke(WHITE, 2.4).faded(0.8),
        group([disc(16, 49, 2.4), disc(48, 48, 1.8), disc(22, 52, 1.3)]).fill(LIME.light),
        face.shifted(i32::from(dx) * 7, i32::from(dy) * 6 - 1),
    ]);
    let wobble = phase.swing(0.07);
    group([
        shadow(32, 55, 29, 7),
        slime.stretched(1.0 + wobble, 1.0 - wobble).shifted(0, -phase.swell(2)),
    ])
}

/// A long, bristly grub.
pub(super) fn paramecium(phase: Phase) -> Shape {
    let segment = |n: i32| {
        let (y, radius) = (25 + n * 10, 11 - n * 3 / 2);
        let bristles = path("M-1.55-.45L0 0L-1.6.3M1.55-.45L0 0L1.6.3").stroke(INK, 0.19);
        group([
            bristles.placed(32, y, radius),
            disc(32, y, radius).shaded(if n % 2 == 0 { WOOD } else { BROWN }).inked(),
        ])
        .shifted(phase.later(f64::from(n) * -0.25).swing(2.5), 0)
    };
    group([
        group((0..4).rev().map(segment)),
        oval(32, 14.5, 12, 10.5).shaded(BROWN).inked(),
        glare(26.5, 12.0, 4.2),
    ])
}
