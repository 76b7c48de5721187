//! Buttons and machinery. Each button has the shape and the colour of what it works.

use super::{
    palette::{
        BLUE, BROWN, COAL, GREEN, Hue, INK, ORANGE, PINK, RED, STEEL, VIOLET, WHITE, WOOD, YELLOW,
    },
    phase::Phase,
    shape::{Shape, backdrop, disc, glow, group, oval, path, rect, shadow, sparkle},
};

fn hexagon() -> Shape {
    path("M18 32L25 20H39L46 32L39 44H25Z")
}

fn button(outline: Shape, hue: Hue, mark: &str) -> Shape {
    group([
        outline.clone().fill(STEEL.dark).stroke(STEEL.dark, 9).shifted(0, 3),
        outline.clone().fill(STEEL.mid).stroke(STEEL.light, 7).shifted(0, 2),
        outline.clone().fill(hue.dark).stroke(INK, 1.6).shifted(0, 2),
        group([outline.shaded(hue).stroke(INK, 1.6), path(mark).stroke(WHITE, 2.6)]).shifted(0, -2),
    ])
    .scaled(1.28)
}

pub(super) fn green_button() -> Shape {
    button(rect(20, 20, 24, 24).rounded(3), GREEN, "M28 28L36 36M36 28L28 36")
}

pub(super) fn red_button() -> Shape {
    button(disc(32, 32, 13), RED, "M32 26.5V37.5M26.5 32H37.5")
}

pub(super) fn brown_button() -> Shape {
    button(hexagon(), BROWN, "M25 34L28.5 29L32 35L35.5 29L39 34")
}

pub(super) fn blue_button() -> Shape {
    button(path("M32 17L47 43H17Z"), BLUE, "M28 38L32 31L36 38")
}

pub(super) fn trap() -> Shape {
    group([
        hexagon().shaded(BROWN).stroke(INK, 0.9).scaled(2.1),
        hexagon().fill(COAL.dark).scaled(1.6),
        path("M22.5 13.5L27 23L32 13.5L37 23L41.5 13.5Z").fill(STEEL.mid).stroke(INK, 1).ring(6),
    ])
}

pub(super) fn clone_machine() -> Shape {
    group([
        backdrop(COAL.dark),
        rect(1.5, 1.5, 61, 61).rounded(5).shaded(STEEL),
        group([16, 27, 38].map(|x| path(format!("M{x} 7l4-5h6l-4 5Z")))).fill(RED.mid).ring(4),
        rect(8, 8, 48, 48).rounded(9).fill(COAL.mid).inked(),
        glow(disc(32, 32, 23), RED.dark),
        disc(32, 32, 15).stroke(RED.light, 2.5),
        path("M32 25V39M25 32H39").stroke(RED.light, 3.5),
        disc(7, 7, 4).shaded(RED).stroke(INK, 1.4).ring(4),
    ])
}

pub(super) fn teleport(phase: Phase) -> Shape {
    let arm = path("M32 32C22 28 24 12 38 10C29 16 29 26 32 32Z");
    group([
        disc(32, 32, 28.5).shaded(STEEL).inked(),
        disc(32, 32, 23.5).fill(VIOLET.dark).stroke(INK, 1.5),
        glow(disc(32, 32, 22), VIOLET.mid),
        group([arm.clone().fill(PINK.mid).ring(3), arm.fill(VIOLET.light).ring(3).turned(60)])
            .turned(phase.of(120)),
        glow(disc(32, 32, 8.0 + phase.swell(3)), WHITE),
        disc(32, 6, 1.6).fill(VIOLET.mid).ring(8),
    ])
}

pub(super) fn bomb(phase: Phase) -> Shape {
    group([
        shadow(32, 55, 21, 6),
        path("M40 18Q43 8 51 12").tube(WOOD.light, 2),
        rect(25, 14, 12, 9).rounded(2).shaded(STEEL).inked().hinged(28, 31, 38),
        disc(31, 38, 18.5).shaded(COAL).inked(),
        oval(23, 29, 5, 3).fill(WHITE).faded(0.65).hinged(-40, 23, 29),
        path("M32 33L40 47H24Z").fill(RED.mid).stroke(RED.mid, 3),
        path("M32 37V41M32 45v.1").stroke(WHITE, 2.4),
        sparkle(53, 11, 9).fill(ORANGE.mid).hinged(45.0 + phase.of(180), 53, 11),
        sparkle(53, 11, 8.0 + phase.swing(2.5)).fill(YELLOW.mid).stroke(ORANGE.dark, 0.1),
    ])
}
