//! What is left for a moment when an actor is destroyed.

use tile_core::EffectKind;

use super::{
    palette::{INK, ORANGE, PEBBLE, RED, WATER, WHITE, YELLOW},
    phase::Phase,
    shape::{Shape, disc, group, path, sparkle},
};

pub(super) fn draw(kind: EffectKind, phase: Phase) -> Shape {
    match kind {
        EffectKind::Blast => blast(phase),
        EffectKind::Burst => burst(phase),
        EffectKind::Splash => splash(phase),
    }
}

/// A ball of fire that leaves a ring of smoke.
fn blast(phase: Phase) -> Shape {
    let puff = disc(32, 23.0 - phase.eased(13), 4.5 + phase.later(0.08).swell(4.5));
    let star = path("M24 22L32 2L40 22L32 34Z").ring(9);
    let flash = group([
        star.clone().stroke(RED.dark, 3),
        star.clone().fill(ORANGE.mid),
        star.fill(YELLOW.mid).scaled(0.7).turned(20),
        disc(32, 32, 9).fill(WHITE),
    ]);
    let size = (0.55 + phase.of(2.2)).min(1.65 - phase.of(2.1)).min(0.97);
    let flash = (size > 0.1).then(|| flash.scaled(size));
    group([puff.shaded(PEBBLE).faded(fading(phase)).ring(7).turned(phase.of(25)), group(flash)])
}

/// A flash, and stars that fly apart.
fn burst(phase: Phase) -> Shape {
    let (out, size) = (phase.eased(16), 1.0 - phase.of(0.8));
    group([
        disc(32, 32, 10.0 + phase.eased(18)).stroke(WHITE, 6.0 * size).faded(fading(phase)),
        sparkle(32, 32, 26.0 * size.powi(2)).fill(YELLOW.light).stroke(ORANGE.mid, 0.07),
        sparkle(32, 19.0 - out * 0.7, 8.0 * size.min(0.3 + phase.of(4)))
            .fill(YELLOW.mid)
            .stroke(INK, 0.14)
            .ring(6)
            .turned(phase.of(50)),
        disc(32, 24.0 - out * 0.8, 2.8 * size).fill(RED.mid).ring(6).turned(30),
    ])
}

/// Ripples, and drops that are thrown clear.
fn splash(phase: Phase) -> Shape {
    let size = 1.0 - phase.of(0.85);
    let drop = path("M0 6Q-8-5 0-5T0 6Z").fill(WHITE).stroke(WATER.dark, 1);
    group([
        group([
            disc(32, 32, 9.0 + phase.eased(20)).stroke(WHITE, 4.0 * size),
            disc(32, 32, 2.0 + phase.of(18)).stroke(WATER.light, 3.5 * size),
        ])
        .faded(fading(phase)),
        group([disc(32, 22, 7).ring(6), disc(32, 32, 9).fill(WATER.light)])
            .fill(WHITE)
            .scaled(size.powi(2)),
        drop.placed(32, 19.0 - phase.eased(12), size * 1.2).ring(8).turned(22),
    ])
}

/// Full for the first half, and then less and less.
fn fading(phase: Phase) -> f64 {
    (2.0 - phase.of(2)).min(1.0)
}
