//! What the hero picks up or pushes, apart from keys.

use tile_core::{Boots, Direction};

use super::{
    ground::flame,
    locks::bolt,
    palette::{BELT, BLUE, COAL, GREEN, Hue, INK, ORANGE, RED, STEEL, WHITE, WOOD, YELLOW},
    phase::Phase,
    shape::{Shape, disc, group, path, rect, shadow, sparkle},
};

pub(super) fn computer_chip(phase: Phase) -> Shape {
    let pins = group([22, 30, 38].map(|x| rect(x, 10.5, 4.5, 9).rounded(1.5)));
    let chip = group([
        pins.fill(YELLOW.mid).stroke(INK, 1.5).ring(4),
        rect(17, 17, 30, 30).rounded(5).shaded(GREEN).inked(),
        bolt().fill(WHITE).stroke(INK, 0.9).scaled(1.45),
    ]);
    let glint = sparkle(52, 11, 7.0 - phase.swell(5)).fill(WHITE);
    group([shadow(33, 36, 25, 25), chip.scaled(1.06).turned(phase.swing(4) - 12.0), glint])
}

/// A wooden crate.
pub(super) fn block() -> Shape {
    group([
        rect(3, 5, 60, 59).rounded(7).fill(INK).faded(0.25),
        rect(3, 3, 58, 58).rounded(6).shaded(WOOD).inked(),
        rect(12, 12, 40, 40).rounded(2).fill(WOOD.dark),
        group([13.0, 26.0, 39.0].map(|x| rect(x, 15, 12, 37))).fill(WOOD.mid).faded(0.6),
        path("M12 45L45 12H52V19L19 52H12Z").fill(WOOD.light).stroke(WOOD.dark, 1.5),
        rect(12, 12, 40, 40).rounded(2).stroke(INK, 1.4).faded(0.7),
        disc(8, 8, 1.6).fill(INK).faded(0.7).ring(4),
    ])
    .scaled(0.93)
}

/// A crate with an arrow in the colour of the clone machine.
pub(super) fn clone_block(facing: Direction) -> Shape {
    let arrow = path("M32 15L47 32H38V47H26V32H17Z");
    let arrow = group([arrow.clone().stroke(INK, 7), arrow.fill(RED.mid).stroke(WHITE, 3)]);
    group([block(), arrow.facing(facing)])
}

pub(super) fn boots(boots: Boots, phase: Phase) -> Shape {
    let pair = match boots {
        Boots::Flippers => flipper().hinged(14, 22, 10).shifted(1, 0).paired().scaled(0.88),
        Boots::Fire => group([
            boot(RED, YELLOW),
            rect(14, 45, 42, 8).rounded(3).fill(COAL.mid).inked(),
            flame(Phase::REST).placed(27, 41, 0.5),
        ]),
        Boots::Skates => group([
            path("M22 46V54M44 46V54M13 55H50Q57 55 57 49").tube(STEEL.mid, 2.6),
            boot(STEEL, BLUE),
            path("M31 23h6M32 28h6M35 33l5-2").stroke(BLUE.mid, 2.2),
        ]),
        Boots::Suction => group([
            group([23, 45].map(|x| path("M-3 0H3Q10 4 10 11H-10Q-10 4-3 0Z").shifted(x, 45)))
                .shaded(ORANGE)
                .inked(),
            boot(BELT, ORANGE),
            path("M21 31l6-6l6 6M21 39l6-6l6 6").stroke(WHITE, 2.6),
        ]),
    };
    group([shadow(33, 55, 25, 6), pair.hinged(phase.swing(4), 32, 48)])
}

fn boot(leather: Hue, cuff: Hue) -> Shape {
    group([
        path("M17 14H37V26Q38 31 45 32Q55 34 55 43Q55 47 51 47H19Q15 47 15 42Z").shaded(leather),
        rect(14, 9, 26, 8).rounded(3.5).shaded(cuff),
    ])
    .inked()
}

fn flipper() -> Shape {
    group([
        path("M17 16Q17 9 23 9T29 16Q29 30 35 52Q31 56 27 52Q23 57 19 52Q15 56 11 52Q17 30 17 16Z")
            .shaded(BLUE)
            .inked(),
        path("M21 32L19 48M25 32L27 48").stroke(BLUE.light, 1.8),
        rect(20, 13, 6, 12).rounded(3).fill(INK),
    ])
}
