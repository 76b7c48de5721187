//! Walls of every kind that can be seen.

use tile_core::{Direction, Directions};

use super::{
    palette::{BLUE_STONE, FLOOR, GREEN, INK, STEEL, STONE, WHITE},
    shape::{Shape, backdrop, disc, group, path, rect},
};

/// Two courses of bricks. The lower one's run on into the cells on either side.
pub(super) fn bricks() -> Shape {
    let brick = |(x, y): (i32, i32)| {
        group([
            rect(1, 1, 30, 28).rounded(4).fill(STONE.light),
            rect(1, 4, 30, 26.5).rounded(4).fill(STONE.mid),
        ])
        .shifted(x, y)
    };
    group([
        backdrop(STONE.dark),
        group([(0, 0), (32, 0), (-16, 32), (16, 32), (48, 32)].map(brick)),
        path("M7 11h7M50 23h6M23 55h5M36 43h4").stroke(STONE.light, 1.6).faded(0.55),
    ])
}

/// One cut stone to a cell, since each cell of a blue maze has to be tried by itself.
pub(super) fn blue() -> Shape {
    group([
        backdrop(STONE.dark),
        rect(1, 1, 62, 62).rounded(5).fill(BLUE_STONE.dark),
        path("M1 6Q1 1 6 1H58Q60 1 61.5 2.5L2.5 61.5Q1 60 1 58Z").fill(BLUE_STONE.light),
        rect(8, 8, 48, 48).rounded(3).fill(BLUE_STONE.mid),
        path("M15 27L27 15M15 36L36 15").stroke(BLUE_STONE.light, 2.4).faded(0.55),
        path("M40 49L49 40").stroke(BLUE_STONE.dark, 2.4).faded(0.45),
    ])
}

/// The shadow of the higher cells among the three that the light comes over.
pub(super) fn shade(north: bool, west: bool, corner: bool) -> Shape {
    let cast = |reach: i32| {
        let (across, down) = (reach * 3 / 4, reach);
        // One outline, so that the parts don't darken where they overlap.
        let parts = [(north, 0, -64), (west, -64, 0), (corner, -64, -64)];
        let squares = parts.into_iter().filter(|part| part.0);
        let squares = squares.map(|(_, x, y)| format!("M{} {}h64v64h-64Z", x + across, y + down));
        path(squares.collect::<Vec<_>>().concat()).fill(INK).faded(0.24)
    };
    group([cast(8), cast(4)])
}

pub(super) fn thin(sides: Directions) -> Shape {
    let walled = Direction::ALL.into_iter().filter(|&side| sides.contains(side));
    let each = |part: Shape| group(walled.clone().map(|side| part.clone().facing(side)));
    group([
        each(rect(0, 0, 64, 14).fill(INK).faded(0.15)),
        each(rect(0, 0, 64, 11).fill(STONE.dark)),
        each(path("M4.5 5.2H27.5M36.5 5.2H59.5").stroke(STONE.light, 5.5)),
    ])
}

/// The curved bank of an ice corner.
pub(super) fn bend(sides: Directions) -> Shape {
    let first = Direction::ALL
        .into_iter()
        .find(|&side| sides.contains(side) && sides.contains(side.left()))
        .unwrap_or(Direction::North);
    group([
        path("M9 64V52A43 43 0 0 1 52 9H64").stroke(INK, 6).faded(0.12),
        path("M-1-1H65V8H52A44 44 0 0 0 8 52V65H-1Z").fill(STONE.mid),
        path("M4.5 66V52A47.5 47.5 0 0 1 52 4.5H66").stroke(STONE.dark, 9),
        path("M4.5 66V52A47.5 47.5 0 0 1 52 4.5H66").stroke(WHITE, 4.5),
    ])
    .facing(first)
}

/// Toggle walls are green and square, like their button.
pub(super) fn closed_toggle() -> Shape {
    group([
        rect(1, 1, 62, 62).rounded(6).fill(GREEN.dark),
        rect(3.5, 3, 57, 55).rounded(4).fill(GREEN.mid),
        rect(11, 10, 42, 42).rounded(4).shaded(STONE).stroke(STONE.dark, 2),
        path("M21 20L43 42M43 20L21 42").stroke(GREEN.light, 5),
    ])
}

pub(super) fn open_toggle() -> Shape {
    let bracket = path("M6 19V6H19");
    group([
        rect(6, 6, 52, 52).fill(GREEN.light).faded(0.25),
        group([bracket.clone().stroke(GREEN.dark, 6), bracket.stroke(GREEN.mid, 3.5)]).ring(4),
        path("M28 6H36").stroke(GREEN.mid, 3).ring(4),
    ])
}

/// A wall sunk flush with the floor, waiting to rise.
pub(super) fn pop_up() -> Shape {
    group([
        rect(7, 7, 50, 50).rounded(6).fill(STONE.mid),
        rect(9.5, 11, 45, 43.5).rounded(4).fill(FLOOR.dark),
        path("M11 32H53M32 12V32M21 32V53M43 32V53").stroke(STONE.light, 2.2),
        disc(7.5, 7.5, 3).fill(STEEL.mid).stroke(STONE.dark, 1.4).ring(4),
    ])
}
