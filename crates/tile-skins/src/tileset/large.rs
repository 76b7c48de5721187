//! The large layout, whose entries lie between markers (F12.4 to F12.6).

use std::fmt::Display;

use image::RgbaImage;
use tile_core::{ActorKind, Direction, EffectKind, Tile};

use super::{
    Strip, Tileset,
    bitmap::{keyed, part},
};
use crate::{Cause, Place, error::Fault};

const MOST_FRAMES: u32 = 16;

// The entries, in their order (F12.5). Floor comes before them all.
const TERRAIN: [u8; 41] = [
    0x12, 0x14, 0x0D, 0x13, 0x32, 0x0C, 0x1C, 0x1D, 0x1B, 0x1A, 0x2D, 0x0B, 0x03, 0x04, 0x2A, 0x2B,
    0x21, 0x2F, 0x28, 0x23, 0x24, 0x27, 0x29, 0x01, 0x06, 0x07, 0x08, 0x09, 0x30, 0x1E, 0x26, 0x25,
    0x2E, 0x31, 0x17, 0x16, 0x19, 0x18, 0x22, 0x15, 0x02,
];
const ITEMS: [u8; 8] = [0x65, 0x64, 0x67, 0x66, 0x6A, 0x6B, 0x69, 0x68];
const SINGLES: [u8; 10] = [0x3A, 0x3B, 0x34, 0x35, 0x39, 0x33, 0x3C, 0x3D, 0x3E, 0x3F];
/// `None` is Chip pushing.
const ACTORS: [Option<ActorKind>; 12] = [
    Some(ActorKind::Chip),
    None,
    Some(ActorKind::Block),
    Some(ActorKind::Tank),
    Some(ActorKind::Ball),
    Some(ActorKind::Glider),
    Some(ActorKind::Fireball),
    Some(ActorKind::Bug),
    Some(ActorKind::Paramecium),
    Some(ActorKind::Teeth),
    Some(ActorKind::Blob),
    Some(ActorKind::Walker),
];
const EFFECTS: [(EffectKind, &str); 3] = [
    (EffectKind::Splash, "splash"),
    (EffectKind::Blast, "bomb blast"),
    (EffectKind::Burst, "death burst"),
];

fn is_marker(sheet: &RgbaImage, x: u32, y: u32) -> bool {
    sheet.get_pixel_checked(x, y).is_some_and(|pixel| Some(pixel) != sheet.get_pixel_checked(1, 0))
}

pub(super) fn tile_size(sheet: &RgbaImage) -> Result<[u32; 2], Fault> {
    let width = (1..sheet.width()).find(|&x| is_marker(sheet, x, 0));
    let height = (1..sheet.height()).find(|&y| is_marker(sheet, 0, y));
    let lacking = |line| Cause::NoMarker(line).at(Place::Pixel(0, 0));
    Ok([width.ok_or_else(|| lacking("row"))?, height.ok_or_else(|| lacking("column"))? - 1])
}

pub(super) fn cut(sheet: &RgbaImage, tileset: &mut Tileset) -> Result<(), Fault> {
    let mut entries = Entries { sheet, tile: tileset.tile_size, x: 0, y: 0, down: 1 };
    tileset.add_on_floor(Tile::FLOOR, &entries.next(Tile::FLOOR)?.single()?);
    for tile in TERRAIN.map(Tile::from_code) {
        for frame in entries.next(tile)?.row()? {
            tileset.add_on_floor(tile, &frame);
            if tile == Tile::FAKE_BLUE_WALL {
                tileset.add_on_floor(Tile::REAL_BLUE_WALL, &frame);
            }
        }
    }
    for tile in ITEMS.map(Tile::from_code) {
        for frame in entries.next(tile)?.row()?.into_iter().rev() {
            tileset.add_sprite(tile, frame);
        }
    }
    for tile in SINGLES.map(Tile::from_code) {
        tileset.add_on_floor(tile, &entries.next(tile)?.single()?);
    }
    for kind in ACTORS {
        let entry = entries.next(kind.map_or("pushing Chip".into(), |kind| kind.to_string()))?;
        for facing in Direction::ALL {
            add_actor(tileset, kind, facing, entry.walk(facing)?);
        }
    }
    for (kind, name) in EFFECTS {
        for frame in entries.next(name)?.effect()?.into_iter().rev() {
            tileset.add(Strip::Effect(kind), frame);
        }
    }
    Ok(())
}

fn add_actor(
    tileset: &mut Tileset,
    kind: Option<ActorKind>,
    facing: Direction,
    frames: Vec<RgbaImage>,
) {
    if let Some(kind) = kind {
        // The actor's own cell is the leading one of a double-size frame.
        let (rest, size @ [width, height]) = (&frames[0], tileset.tile_size);
        let corner = match facing {
            Direction::North | Direction::West => [0, 0],
            Direction::South | Direction::East => [rest.width() - width, rest.height() - height],
        };
        if (kind, facing) == (ActorKind::Block, Direction::North) {
            tileset.add_sprite(Tile::BLOCK, part(rest, corner, size));
        }
        tileset.add_sprite(Tile::of_actor(kind, facing), part(rest, corner, size));
    }
    for frame in frames {
        tileset.add(kind.map_or(Strip::Pushing(facing), |it| Strip::Walking(it, facing)), frame);
    }
}

/// Walks along the bands.
struct Entries<'a> {
    sheet: &'a RgbaImage,
    tile: [u32; 2],
    /// The last column of the entry before, and the band's row of markers.
    x: u32,
    y: u32,
    /// The band's height in tiles.
    down: u32,
}

impl<'a> Entries<'a> {
    fn next(&mut self, name: impl Display) -> Result<Entry<'a>, Fault> {
        let (sheet, tile, name) = (self.sheet, self.tile, name.to_string());
        let [width, height] = tile;
        loop {
            let mut widths = 1..=(sheet.width() - 1 - self.x) / width;
            if let Some(across) = widths.find(|n| is_marker(sheet, self.x + n * width, self.y)) {
                let corner = [self.x + 1, self.y + 1];
                self.x += across * width;
                return Ok(Entry { sheet, tile, name, corner, shape: (across, self.down) });
            }
            let y = self.y + 1 + self.down * height;
            let room = sheet.height().saturating_sub(y + 1) / height;
            if room == 0 {
                return Err(Cause::MissingEntry(name).at(Place::Pixel(self.x + 1, self.y)));
            }
            let down = (1..room).find(|n| is_marker(sheet, 0, y + 1 + n * height)).unwrap_or(room);
            (self.x, self.y, self.down) = (0, y, down);
        }
    }
}

struct Entry<'a> {
    sheet: &'a RgbaImage,
    tile: [u32; 2],
    name: String,
    corner: [u32; 2],
    /// Tiles across and down.
    shape: (u32, u32),
}

impl Entry<'_> {
    /// The picture that is `size` tiles, at so many tiles from the corner.
    fn frame(&self, at: [u32; 2], size: [u32; 2]) -> RgbaImage {
        let corner = [0, 1].map(|n| self.corner[n] + at[n] * self.tile[n]);
        keyed(part(self.sheet, corner, [0, 1].map(|n| size[n] * self.tile[n])), self.sheet[(1, 0)])
    }

    /// So many frames side by side, from the left.
    fn frames(&self, [x, y]: [u32; 2], size: [u32; 2], count: u32) -> Vec<RgbaImage> {
        (0..count).map(|n| self.frame([x + n * size[0], y], size)).collect()
    }

    fn single(&self) -> Result<RgbaImage, Fault> {
        match self.shape {
            (1, 1) => Ok(self.frame([0, 0], [1, 1])),
            _ => Err(self.misshapen("1 x 1")),
        }
    }

    fn row(&self) -> Result<Vec<RgbaImage>, Fault> {
        match self.shape {
            (count @ ..=MOST_FRAMES, 1) => Ok(self.frames([0, 0], [1, 1], count)),
            _ => Err(self.misshapen("from 1 x 1 to 16 x 1")),
        }
    }

    fn effect(&self) -> Result<Vec<RgbaImage>, Fault> {
        match self.shape {
            (across, side @ (1 | 3)) if across % side == 0 && across / side <= MOST_FRAMES => {
                Ok(self.frames([0, 0], [side, side], across / side))
            }
            _ => Err(self.misshapen("a row of up to 16 frames, each 1 x 1 or each 3 x 3")),
        }
    }

    /// An actor's walk frames, from the one at rest.
    fn walk(&self, facing: Direction) -> Result<Vec<RgbaImage>, Fault> {
        let sideways = u32::from(!facing.is_vertical());
        let second = u32::from(matches!(facing, Direction::South | Direction::East));
        let (at, size, count) = match self.shape {
            (1, 1) => ([0, 0], [1, 1], 1),
            (2, 1) => ([sideways, 0], [1, 1], 1),
            (1, 2) => ([0, sideways], [1, 1], 1),
            (4, 1) => ([2 * second + sideways, 0], [1, 1], 1),
            (2, 2) => ([sideways, second], [1, 1], 1),
            (8, 2) => ([4 * sideways, second], [1, 1], 4),
            (16, 2) if facing.is_vertical() => ([4 * second, 0], [1, 2], 4),
            (16, 2) => ([8, second], [2, 1], 4),
            _ => return Err(self.misshapen("1 x 1, 2 x 1, 1 x 2, 4 x 1, 2 x 2, 8 x 2 or 16 x 2")),
        };
        Ok(self.frames(at, size, count).into_iter().rev().collect())
    }

    fn misshapen(&self, allowed: &'static str) -> Fault {
        let ((across, down), [x, y]) = (self.shape, self.corner);
        Cause::BadShape { entry: self.name.clone(), across, down, allowed }.at(Place::Pixel(x, y))
    }
}
