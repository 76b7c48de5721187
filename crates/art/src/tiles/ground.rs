//! Ground that covers whole areas. Each pattern carries on into the next cell.

use super::{
    palette::{BELT, Colour, EARTH, EMBER, FLOOR, ICE, ORANGE, PEBBLE, RED, WATER, WHITE, YELLOW},
    phase::Phase,
    shape::{Shape, backdrop, disc, glow, group, oval, path, rect, sparkle},
};

pub(super) fn floor() -> Shape {
    group([
        backdrop(FLOOR.dark),
        rect(1, 1, 62, 62).rounded(5).fill(FLOOR.light),
        rect(1, 2.5, 62, 60.5).rounded(5).fill(FLOOR.mid),
    ])
}

/// Faint edges, by which the cells of a wide area can be counted.
fn seams(colour: Colour, opacity: f64) -> Shape {
    rect(0, 0, 64, 64).stroke(colour, 2).faded(opacity)
}

pub(super) fn water(phase: Phase) -> Shape {
    let swell = |y: i32, drift: f64| {
        path("M-64 0q8-5 16 0t16 0t16 0t16 0t16 0t16 0t16 0t16 0t16 0t16 0")
            .stroke(WATER.dark, 7)
            .shifted(drift, y)
    };
    let crest = |x: i32, y: i32, lag: f64| {
        let phase = phase.later(lag);
        path("M-9 0q4.5 4 9-1q4.5 5 9 1")
            .stroke(WATER.light, 2.2)
            .faded(0.45 + phase.swell(0.55))
            .shifted(f64::from(x) + phase.swing(2.5), y)
    };
    group([
        backdrop(WATER.mid),
        swell(22, phase.of(32)),
        swell(54, phase.of(32) - 16.0),
        seams(WATER.light, 0.22),
        crest(18, 9, 0.0),
        crest(46, 40, 0.5),
    ])
}

/// A flame that stands on the origin.
pub(super) fn flame(phase: Phase) -> Shape {
    let (lean, tip) = (phase.swing(4), -38.0 - phase.later(0.25).swing(3));
    let lick = -25.0 + phase.later(0.4).swing(4);
    let tongue = path(format!(
        "M0 0C-15 0-18-12-12 {lick}Q-10-19-7-18Q-8-29 {lean} {tip}Q3-28 10-22C19-12 14 0 0 0Z"
    ));
    group([
        tongue.clone().fill(ORANGE.mid).stroke(RED.mid, 2),
        tongue.clone().fill(YELLOW.mid).placed(0, -1.5, 0.64),
        tongue.fill(YELLOW.light).placed(0, -2.5, 0.32),
    ])
}

pub(super) fn fire(phase: Phase) -> Shape {
    let spark = |x: i32, lag: f64| {
        let phase = phase.later(lag);
        disc(f64::from(x) + phase.swing(2), 30.0 - phase.of(26), 1.8 - phase.of(1.2))
    };
    group([
        backdrop(EMBER.mid),
        glow(disc(32, 34, 30), EMBER.light),
        group([oval(12, 57, 8, 3.5), oval(32, 58, 11, 4), oval(52, 57, 8, 3.5)]).fill(EMBER.dark),
        flame(phase.later(0.35)).placed(13, 54, 0.65),
        flame(phase.later(0.7)).placed(51, 54, 0.7),
        flame(phase).placed(32, 57, 1.2),
        group([spark(11, 0.0), spark(52, 0.5)]).fill(YELLOW.mid),
    ])
}

pub(super) fn ice() -> Shape {
    group([
        backdrop(ICE.mid),
        path("M-8 72L72-8M-8 8L8-8M56 72L72 56").stroke(ICE.light, 11).faded(0.6),
        path("M-8 27L27-8M11 72L72 11").stroke(ICE.light, 2.5).faded(0.7),
        path("M42 57l9-9M50 56l4-4M8 28l5-5").stroke(ICE.dark, 1.4),
        seams(WHITE, 0.55),
        group([sparkle(22, 13, 5), sparkle(50, 33, 3.5), sparkle(24, 53, 3)]).fill(WHITE),
    ])
}

pub(super) fn dirt() -> Shape {
    let clod = |(x, y, size): (i32, i32, f64)| {
        group([
            oval(0.5, 1.5, 6, 3.5).fill(EARTH.dark),
            path("M-5 1L-3.5-3L1-4L5-1.5L4 2H-2Z").fill(EARTH.light),
        ])
        .placed(x, y, size)
    };
    let crumbs = [(30, 7), (58, 27), (6, 31), (36, 41), (27, 58), (56, 58), (19, 25)];
    group([
        backdrop(EARTH.mid),
        path("M-16 20q8-3 16 0t16 0t16 0t16 0t16 0M-16 38q8 3 16 0t16 0t16 0t16 0t16 0")
            .stroke(EARTH.dark, 3)
            .faded(0.3),
        seams(EARTH.dark, 0.45),
        group(
            [(13, 12, 1.1), (46, 15, 0.8), (33, 29, 1.0), (14, 46, 0.8), (48, 47, 1.2)].map(clod),
        ),
        group(crumbs.map(|(x, y)| oval(x, y, 2, 1.3))).fill(EARTH.dark),
    ])
}

pub(super) fn gravel() -> Shape {
    let pebble = |n: i32| {
        let (row, column) = (n / 5, n % 5);
        let x = 6.4 + 12.8 * f64::from(column) + f64::from((n * 7 + row) % 5 - 2) * 0.6;
        let y = 6.4 + 12.8 * f64::from(row) + f64::from((n * 3 + row) % 5 - 2) * 0.6;
        let colour = if n * 5 % 7 < 3 { PEBBLE.light } else { PEBBLE.mid };
        path("M-5-1L-2-4L3-4L5 0L2 4L-3 3Z")
            .fill(colour)
            .stroke(colour, 2)
            .hinged(n * 67, 0, 0)
            .placed(x, y, 0.66 + f64::from(n * 4 % 7) * 0.05)
    };
    group([backdrop(PEBBLE.dark), group((0..25).map(pebble))])
}

/// A belt that runs north.
pub(super) fn force_floor(phase: Phase) -> Shape {
    let chevron = |n: i32| {
        let arrow = path("M16 14L32 0L48 14");
        group([arrow.clone().stroke(BELT.dark, 7).shifted(0, 3), arrow.stroke(BELT.light, 6)])
            .shifted(0, f64::from(n * 32 + 8) - phase.of(32))
    };
    group([
        backdrop(BELT.mid),
        rect(-1, -1, 5, 66).fill(BELT.dark).paired(),
        group((-1..3).map(chevron)),
    ])
}

pub(super) fn random_force_floor(phase: Phase) -> Shape {
    let arrow = path("M24 17L32 9L40 17").stroke(BELT.light, 5);
    group([
        backdrop(BELT.dark),
        disc(32, 32, 30).fill(BELT.mid),
        group([arrow, path("M32 11Q34 22 30 27").stroke(BELT.light, 4)])
            .ring(4)
            .turned(phase.of(90)),
    ])
}
