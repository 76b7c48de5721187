//! Keys, their doors, and the socket.

use tile_core::Key;

use super::{
    palette::{BLUE, COAL, GREEN, Hue, INK, RED, STEEL, STONE, WHITE, YELLOW},
    phase::Phase,
    shape::{Shape, backdrop, disc, group, path, rect, shadow},
};

/// A key's colour and its emblem, drawn about the origin: a diamond, a heart, a clover or a star.
fn livery(key: Key) -> (Hue, Shape) {
    let (hue, emblem) = match key {
        Key::Blue => (BLUE, "M0-14L13 0L0 14L-13 0Z"),
        Key::Red => (RED, "M0 13C-20 0-13-18 0-8C13-18 20 0 0 13Z"),
        Key::Green => {
            (GREEN, "M-6.5-3A7.2 7.2 0 1 1 6.5-3A7.2 7.2 0 1 1 0 8.5A7.2 7.2 0 1 1-6.5-3Z")
        }
        Key::Yellow => {
            (YELLOW, "M0-14L4.6-5.6L14-4L7.4 3L8.8 12.4L0 8.2L-8.8 12.4L-7.4 3L-14-4L-4.6-5.6Z")
        }
    };
    (hue, path(emblem))
}

pub(super) fn key(key: Key, phase: Phase) -> Shape {
    let (hue, emblem) = livery(key);
    let key = group([
        path("M28.5 26H35.5V41H44V46H39V49H44V54H35.5Q32 59 28.5 54Z").shaded(hue).inked(),
        emblem.shaded(hue).inked().placed(32, 21, 1.12),
        disc(32, 21.5, 3.4).fill(WHITE).stroke(INK, 1.6),
    ]);
    group([shadow(33, 55, 17, 5), key.scaled(1.06).hinged(phase.swing(7), 32, 21)])
}

pub(super) fn door(key: Key) -> Shape {
    let (hue, emblem) = livery(key);
    group([
        backdrop(STONE.dark),
        path("M4 62V20Q4 3 22 3H42Q60 3 60 20V62Z").shaded(hue).inked(),
        path("M18 6V60M32 5V60M46 6V60").stroke(hue.dark, 1.5).faded(0.6),
        path("M8 20Q8 7 22 7").stroke(WHITE, 2).faded(0.5),
        group([rect(3, 24, 8, 5).rounded(2), rect(3, 48, 8, 5).rounded(2)])
            .fill(STEEL.mid)
            .stroke(INK, 1.3)
            .paired(),
        emblem.fill(WHITE).stroke(INK, 1.7).placed(32, 33, 1.3),
        group([disc(32, 31.5, 3.6), path("M30.5 32L29 41H35L33.5 32Z")]).fill(INK),
    ])
}

/// A circuit board with an empty place for a computer chip.
pub(super) fn socket() -> Shape {
    let tracks = group([
        path("M25 20V14L19 9M32 20V8M39 20V14L45 9").stroke(YELLOW.mid, 2),
        group([disc(19, 9, 2.4), disc(32, 8, 2.4), disc(45, 9, 2.4)]).fill(YELLOW.light),
    ]);
    group([
        backdrop(STONE.dark),
        rect(1.5, 1.5, 61, 61).rounded(6).shaded(STEEL).inked(),
        rect(6.5, 6.5, 51, 51).rounded(3).fill(COAL.mid),
        tracks.ring(4).scaled(0.86),
        rect(18, 18, 28, 28).rounded(4).shaded(GREEN).inked(),
        rect(22.5, 22.5, 19, 19).rounded(2).fill(COAL.dark),
        bolt().fill(GREEN.light),
    ])
}

/// The mark that computer chips and their socket share.
pub(super) fn bolt() -> Shape {
    path("M34.5 24L26 33.5H31L29.5 40L38 30.5H33Z")
}
