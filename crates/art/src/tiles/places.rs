//! Where the hero meets somebody, learns something, or ends a game.

use tile_core::Direction;

use super::{
    ground, hero,
    palette::{COAL, GREEN, INK, LIME, PEBBLE, PINK, RED, TEAL, WATER, WHITE, WOOD, YELLOW},
    phase::Phase,
    shape::{Shape, backdrop, disc, eye, glow, group, oval, path, rect, shadow, sparkle},
};

/// The henhouse, with its light on.
pub(super) fn exit(phase: Phase) -> Shape {
    let doorway = path("M22 58V42A10 10 0 0 1 42 42V58Z");
    group([
        backdrop(GREEN.mid),
        path("M32 32L22-16H42Z").fill(LIME.light).ring(8).turned(phase.of(45)),
        shadow(32, 58, 29, 5),
        path("M12 58V28L32 11L52 28V58Z").shaded(RED).inked(),
        path("M14 36H50M14 44H50M14 51H50").stroke(RED.dark, 1.2),
        path("M7 30L32 8L57 30").tube(WHITE, 4.5),
        doorway.clone().tube(WHITE, 3),
        doorway.fill(YELLOW.mid),
        glow(oval(32, 47, 7.0 + phase.swell(4), 9.0 + phase.swell(3)), WHITE),
        disc(32, 22, 3.4).fill(YELLOW.light).stroke(INK, 1.4),
    ])
}

pub(super) fn hero_at_home() -> Shape {
    group([
        exit(Phase::REST),
        hero::cheering().scaled(0.8).shifted(0, 7),
        group([sparkle(9, 12, 7), sparkle(55, 10, 6)]).fill(WHITE),
    ])
}

pub(super) fn hero_drowned() -> Shape {
    group([
        ground::water(Phase::REST),
        oval(32, 44, 24, 11).stroke(WATER.light, 2),
        oval(32, 44, 14, 6).fill(WATER.dark).stroke(WHITE, 2.5),
        hero::antenna(14.0).placed(-13, 20, 1.4),
        group([disc(17, 27, 4), disc(48, 22, 3), disc(22, 13, 2.5)])
            .fill(WATER.light)
            .stroke(WHITE, 1.2),
    ])
}

pub(super) fn hero_burned() -> Shape {
    group([ground::fire(Phase::REST), hero::charred().scaled(0.85).shifted(0, 5)])
}

pub(super) fn hero_bombed() -> Shape {
    group([
        path("M26 20L32 1L38 20Z").fill(COAL.light).faded(0.5).ring(11),
        glow(disc(32, 32, 26), COAL.mid),
        hero::charred().scaled(0.85).turned(-18),
    ])
}

/// A raccoon with a sack.
pub(super) fn thief() -> Shape {
    let face = group([
        path("M13 26Q9 12 14 9Q22 10 27 17Z").fill(PEBBLE.dark).inked().paired(),
        path("M15 20Q14 15 15 13Q19 14 21 17Z").fill(PINK.light).paired(),
        path("M32 14Q52 14 57 38Q46 51 32 51T7 38Q12 14 32 14Z").shaded(PEBBLE).inked(),
        path("M32 28Q20 20 10 34Q20 44 32 34Z").fill(INK).paired(),
        oval(32, 42, 9, 7).fill(WHITE),
        oval(32, 38.5, 3.6, 2.6).fill(INK),
        path("M27 44Q33 48 38 42.5").stroke(INK, 1.5),
        eye(22, 32, 4.4, Direction::East),
        eye(42, 32, 4.4, Direction::East),
    ]);
    group([
        shadow(32, 57, 27, 6),
        path("M12 59Q11 38 27 38T42 59Z").fill(WHITE).inked(),
        path("M15 48H39M14 54.5H40").stroke(INK, 3),
        path("M46 39L43 32H56L53 39Q63 48 59 56Q50 62 40 56Q37 47 46 39Z").shaded(WOOD).inked(),
        path("M45 39H54").stroke(RED.mid, 3),
        face.scaled(0.88).shifted(-5, -4),
    ])
}

/// A speech bubble with a question mark.
pub(super) fn hint() -> Shape {
    group([
        shadow(32, 56, 18, 5),
        path("M22 9H42Q54 9 54 21V35Q54 47 42 47H33L22 57L23 47Q10 47 10 35V21Q10 9 22 9Z")
            .shaded(TEAL)
            .inked(),
        path("M25 22Q26 16 32 16Q39 16 39 22C39 27 32 27 32 32M32 40v.1").tube(WHITE, 4.2),
        rect(14, 17, 2.5, 9).rounded(1.2).fill(WHITE).faded(0.6),
    ])
}
