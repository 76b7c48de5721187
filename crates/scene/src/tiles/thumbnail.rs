//! Small pictures of levels, for lists of them.

use std::{collections::HashMap, sync::OnceLock};

use art::tiles::Sprite;
use tile_core::{Cell, Level, Tile};
use tile_play::VIEW_SIDE;

use crate::Picture;

/// The pixels along a side of the picture that each tile is reduced from.
const SWATCH: u16 = 48;

/// A square picture of a level before play, `side` pixels across, in our art. It closes in on a
/// level that fills only part of its map.
///
/// It starts no game and draws each kind of tile once for all calls, so a list can afford many.
pub fn thumbnail(level: &Level, side: u16) -> Picture {
    let mut picture = Picture::clear(side, side);
    let side = picture.width;
    let ([left, top], span) = framing(level);
    // Cells differ in size by a pixel, so that they fill the picture exactly.
    let edge = |n: u8| u16::try_from(u32::from(n) * u32::from(side) / u32::from(span));
    let extent = |n: u8| edge(n).unwrap_or(side)..edge(n + 1).unwrap_or(side);
    let mut reductions = HashMap::new();
    for (column, row) in (0..span).flat_map(|row| (0..span).map(move |column| (column, row))) {
        let tile = Cell::new(left + column, top + row).map_or(Tile::VOID, |cell| level.upper[cell]);
        let (across, down) = (extent(column), extent(row));
        let shape @ [width, _] = [across.len(), down.len()];
        let pixels =
            reductions.entry((tile, shape)).or_insert_with(|| reduced(swatch(tile), shape));
        for (y, line) in down.zip(pixels.chunks(width.max(1))) {
            let start = usize::from(y) * usize::from(side) + usize::from(across.start);
            picture.pixels_mut()[start..][..width].copy_from_slice(line);
        }
    }
    picture
}

/// The top left cell and the side of the least square that holds all but the level's filling, which
/// is taken to be whatever is in the last corner, inside any wall round the edge of the map.
fn framing(level: &Level) -> ([u8; 2], u8) {
    let is_edge = |cell: Cell| [cell.x(), cell.y()].iter().any(|&n| n == 0 || n == Cell::SIDE - 1);
    let is_fenced =
        Cell::all().filter(|&cell| is_edge(cell)).all(|cell| level.upper[cell] == Tile::WALL);
    let corner = Cell::SIDE - 1 - u8::from(is_fenced);
    let filling = level.upper[Cell::new(corner, corner).unwrap_or_default()];
    let is_used = |&cell: &Cell| level.upper[cell] != filling && !(is_fenced && is_edge(cell));
    let used = || Cell::all().filter(is_used);
    let ends = [Cell::x, Cell::y].map(|along| {
        (used().map(along).min().unwrap_or(0), used().map(along).max().unwrap_or(0) + 1)
    });
    let [width, height] = ends.map(|(start, end)| end - start);
    // A filling of wall is the level's outer wall too, and belongs in the picture.
    let margin = if filling == Tile::FLOOR { 0 } else { 2 };
    let span = (width.max(height) + margin).clamp(VIEW_SIDE, Cell::SIDE);
    let corner =
        |(start, end): (u8, u8)| ((start + end).saturating_sub(span) / 2).min(Cell::SIDE - span);
    (ends.map(corner), span)
}

fn swatch(tile: Tile) -> &'static Picture {
    static MADE: [OnceLock<Picture>; Tile::TABLE_LEN] =
        [const { OnceLock::new() }; Tile::TABLE_LEN];
    MADE[tile.index()].get_or_init(|| Sprite::Terrain(tile).drawing(0).render(SWATCH, SWATCH))
}

/// Each pixel is the mean of those of the swatch that it covers.
fn reduced(swatch: &Picture, [width, height]: [usize; 2]) -> Vec<[u8; 4]> {
    let side = usize::from(SWATCH);
    let covered = |n: usize, of: usize| n * side / of..((n + 1) * side).div_ceil(of);
    let pixel = |x, y| {
        let (across, down) = (covered(x, width), covered(y, height));
        let count = across.len() * down.len();
        let mut sums = [0; 4];
        for pixel in down.flat_map(|y| &swatch.pixels()[y * side..][across.clone()]) {
            sums.iter_mut().zip(pixel).for_each(|(sum, &channel)| *sum += usize::from(channel));
        }
        sums.map(|sum| u8::try_from(sum / count).unwrap_or(u8::MAX))
    };
    (0..height).flat_map(|y| (0..width).map(move |x| pixel(x, y))).collect()
}
