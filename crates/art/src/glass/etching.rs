//! The patterns that stand in for the colours of pipes.

use std::f32::consts::TAU;

use chickens_sim::PipeColour;

use super::shading::{RADIUS, coverage};

/// The length of a pattern, in blocks. Each is the same from either end, so pipes always match.
pub(super) const PERIOD: f32 = 1.0 / 3.0;

/// How much of a pixel is etched, `along` a pipe in periods and `aside` of its middle in blocks.
pub(super) fn etched(colour: PipeColour, along: f32, aside: f32, block: u16) -> f32 {
    // Blocks to the nearest middle of a period.
    let off = |periods: f32| PERIOD * (periods.rem_euclid(1.0) - 0.5).abs();
    let line = |distance: f32| coverage(0.022, distance, block);
    let slant = |lean: f32| 0.7 * off(along + lean * aside / PERIOD);
    match colour.number() {
        1 => coverage(0.03, off(along), block),
        2 => coverage(0.062, off(along).hypot(aside), block),
        3 => line(aside.abs()),
        4 => line(slant(1.0)),
        5 => {
            let (sin, cos) = (TAU * along).sin_cos();
            line((aside - 0.3 * RADIUS * sin).abs() / (1.5 * cos).hypot(1.0))
        }
        6 => line(slant(1.0).min(slant(-1.0))),
        7 => coverage(PERIOD / 4.0, off(along), block) * coverage(aside.abs(), 0.12, block),
        _ => 0.0,
    }
}
