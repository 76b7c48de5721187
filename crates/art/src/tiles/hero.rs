//! The hero: a round robot chick with a visor and an antenna.

use tile_core::Direction;

use super::{
    palette::{COAL, Hue, INK, ORANGE, RED, STEEL, TEAL, WATER, WHITE, YELLOW},
    phase::Phase,
    shape::{Shape, disc, group, oval, path, rect, shadow},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stance {
    Walking,
    Pushing,
}

pub(super) fn draw(stance: Stance, facing: Direction, phase: Phase) -> Shape {
    let bob = -phase.swing(1.2).abs();
    let figure = group([feet(facing, phase), body(stance, facing, phase).shifted(0, bob)]);
    let figure = match (stance, facing) {
        (Stance::Walking, _) => figure,
        (Stance::Pushing, Direction::East) => figure.hinged(10, 32, 54).shifted(-3.5, -1),
        (Stance::Pushing, Direction::West) => figure.hinged(-10, 32, 54).shifted(3.5, -1),
        (Stance::Pushing, _) => figure.stretched(1, 0.93).shifted(0, 2),
    };
    let sweat = (stance == Stance::Pushing).then(|| {
        let drop = path("M0-5Q7 4 0 4T0-5Z").fill(WATER.light).stroke(INK, 1.2);
        let x = if facing == Direction::West { 53 } else { 11 };
        drop.shifted(x, 13.0 + phase.of(6))
    });
    group([shadow(32, 57, 21, 6), figure].into_iter().chain(sweat))
}

/// Afloat in a rubber ring.
pub(super) fn swimming(facing: Direction, phase: Phase) -> Shape {
    let ring = path("M10 44C10 56 54 56 54 44");
    let afloat = group([
        path("M10 44C10 35 54 35 54 44").tube(RED.dark, 6),
        body(Stance::Walking, facing, phase).scaled(0.9).above(51),
        ring.tube(RED.mid, 6),
        path("M18 50.7L22 51.9M46 50.7L42 51.9").stroke(WHITE, 5.4),
    ]);
    group([
        oval(32, 49, 27.0 + phase.of(4), 11.0 + phase.of(3))
            .stroke(WHITE, 2)
            .faded(0.9 - phase.of(0.8)),
        afloat.shifted(0, phase.swing(1.2)),
    ])
}

pub(super) fn cheering() -> Shape {
    group([
        feet(Direction::South, Phase::REST),
        wing(YELLOW, 105.0).paired(),
        antenna(0.0),
        shell(YELLOW),
        face(path("M21 32Q24.5 25 28 32").stroke(TEAL.light, 2.8)),
    ])
}

pub(super) fn charred() -> Shape {
    group([
        feet(Direction::South, Phase::REST),
        wing(COAL, -5.0).paired(),
        antenna(55.0),
        shell(COAL),
        face(path("M21.5 27l6 6m0-6l-6 6").stroke(WHITE, 2.4)),
    ])
}

/// The antenna, bent by so many degrees.
pub(super) fn antenna(bend: f64) -> Shape {
    group([path("M32 19V9").tube(STEEL.mid, 1.4), disc(32, 7.5, 3.8).shaded(RED).stroke(INK, 1.7)])
        .hinged(bend, 32, 17)
}

fn body(stance: Stance, facing: Direction, phase: Phase) -> Shape {
    let flap = if stance == Stance::Pushing { 115.0 } else { phase.swell(22) };
    let wings = wing(YELLOW, flap).paired();
    let antenna = antenna(phase.swing(12));
    match facing {
        Direction::South => group([wings, antenna, shell(YELLOW), belly(), face(lamp(stance))]),
        Direction::North => group([wings, antenna, shell(YELLOW), back()]),
        Direction::East => group([antenna, profile(stance, phase)]),
        Direction::West => group([antenna, profile(stance, phase)]).flipped(),
    }
}

fn shell(hue: Hue) -> Shape {
    group([
        oval(32, 35, 20.5, 19.5).shaded(hue).inked(),
        path("M20 22Q23 19 27 18.5").stroke(WHITE, 2).faded(0.8),
    ])
}

fn belly() -> Shape {
    group([
        path("M18 46Q32 53 46 46").stroke(YELLOW.dark, 1.4),
        disc(18, 41, 2.6).fill(ORANGE.mid).faded(0.6).paired(),
    ])
}

/// The left wing, raised by so many degrees.
fn wing(hue: Hue, raised: f64) -> Shape {
    path("M15 31Q4 35 6 47Q15 47 18 40Z").shaded(hue).inked().hinged(raised, 16, 35)
}

/// The left eye.
fn lamp(stance: Stance) -> Shape {
    match stance {
        Stance::Walking => {
            group([oval(24.5, 30, 3, 4).fill(TEAL.light), disc(23.7, 28.5, 1.3).fill(WHITE)])
        }
        Stance::Pushing => path("M22 27L27.5 30L22 33").stroke(TEAL.light, 2.3),
    }
}

fn face(left_eye: Shape) -> Shape {
    group([
        rect(16.5, 23, 31, 14).rounded(7).fill(INK),
        left_eye.paired(),
        path("M26 38Q32 33 38 38L32 45Z").shaded(ORANGE).stroke(INK, 1.6),
    ])
}

fn back() -> Shape {
    group([
        rect(23, 25, 18, 14).rounded(4).shaded(STEEL).stroke(INK, 1.6),
        path("M27.5 30H36.5M27.5 34H36.5").stroke(COAL.light, 1.7),
        path("M24 45Q26 52 29 50Q32 57 35 50Q38 52 40 45").fill(YELLOW.light).stroke(INK, 1.6),
    ])
}

/// The body as seen when it faces east.
fn profile(stance: Stance, phase: Phase) -> Shape {
    let wing = path("M34 38Q32 33 26 35Q20 37 16 41Q22 48 29 46Q35 44 34 38Z");
    let wing = wing.shaded(YELLOW).stroke(INK, 1.7);
    group([
        path("M15 42Q5 38 5 27Q9 28 11 31Q10 26 12 23L18 30Z").shaded(YELLOW).inked(),
        path("M49 33L60 38.5L48 43Z").shaded(ORANGE).stroke(INK, 1.7),
        shell(YELLOW),
        path("M39 23H48Q52 28 52.5 36H39A6.5 6.5 0 0 1 39 23Z").fill(INK),
        lamp(stance).shifted(19, -0.5),
        match stance {
            Stance::Walking => wing.hinged(phase.swing(14) + phase.swell(10), 32, 39),
            Stance::Pushing => wing.hinged(175, 36, 43),
        },
    ])
}

fn feet(facing: Direction, phase: Phase) -> Shape {
    let foot = |outline: &str, x: f64, lift: f64| {
        path(outline).fill(ORANGE.mid).stroke(INK, 1.7).shifted(x, 52.0 - lift.max(0.0))
    };
    let (stride, lift) = (phase.swing(6), phase.swing(3));
    if facing.is_vertical() {
        let outline = "M-2 0H2V3Q7 4 6 8H-6Q-7 4-2 3Z";
        return group([foot(outline, 24.0, lift), foot(outline, 40.0, -lift)]);
    }
    let outline = "M-2 0H2V3Q9 3 9 8H-3Z";
    let feet = group([foot(outline, 34.0 - stride * 1.6, 1.0), foot(outline, 27.0 + stride, 0.0)]);
    if facing == Direction::West { feet.flipped() } else { feet }
}
