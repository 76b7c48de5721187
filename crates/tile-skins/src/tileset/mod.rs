//! Tilesets (F12). Whatever its layout, a bitmap is cut into the same tables of cels.

mod bitmap;
mod grid;
mod large;

use std::{collections::HashMap, fmt};

use core_sim::Digest;
use image::RgbaImage;
use tile_core::{ActorKind, Direction, Effect, EffectKind, Tile};

pub(crate) use self::bitmap::is_bitmap;
use crate::{Cause, error::Fault};

/// How the pictures are arranged in a bitmap (F12.1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// 7 × 16 tiles, where magenta is transparent.
    MsStyle,
    /// 13 × 16 tiles, with sprites and masks.
    Masked,
    /// Bands of animated entries, between markers.
    Large,
}

/// Names one picture of one tileset, for [`Skin::render`](crate::Skin::render). Those of different
/// bitmaps never compare equal, so it can be the key of a cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cel {
    tileset: Digest,
    index: usize,
    cells: [u8; 2],
}

impl Cel {
    /// The cells that it covers, across and down. An effect may cover 3 × 3, and is centred on its
    /// cell. An actor may cover two: its own, and the one behind it (F12.6).
    pub const fn cells(self) -> [u8; 2] {
        self.cells
    }
}

/// What has frames, of which it has at least one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Strip {
    OnFloor(Tile),
    /// Only for a tile that is transparent.
    Sprite(Tile),
    Walking(ActorKind, Direction),
    Pushing(Direction),
    Effect(EffectKind),
}

/// The pictures of one bitmap.
pub struct Tileset {
    digest: Digest,
    layout: Layout,
    tile_size: [u32; 2],
    pictures: Vec<RgbaImage>,
    strips: HashMap<Strip, Vec<Cel>>,
}

impl Tileset {
    /// How its bitmap is arranged.
    pub const fn layout(&self) -> Layout {
        self.layout
    }

    /// The width and height of a tile, in pixels.
    pub const fn tile_size(&self) -> [u32; 2] {
        self.tile_size
    }

    /// A tile that fills its cell: one that is transparent is shown on floor.
    ///
    /// `count` chooses the frame, and wraps round. It is the ticks played under the Lynx rules, and
    /// 0 under the MS rules (F12.6).
    pub fn on_floor(&self, tile: Tile, count: u64) -> Cel {
        let tile = drawn_as(tile);
        let strip = self.strips.get(&Strip::OnFloor(tile));
        frame(strip.unwrap_or_else(|| &self.strips[&Strip::OnFloor(Tile::FLOOR)]), count)
    }

    /// A tile to draw over another. It is one cell in size, and opaque unless it is a key, boots or
    /// an actor.
    pub fn sprite(&self, tile: Tile, count: u64) -> Cel {
        let strip = self.strips.get(&Strip::Sprite(tile));
        strip.map_or_else(|| self.on_floor(tile, count), |strip| frame(strip, count))
    }

    /// An actor with `distance` eighths of a cell still to go (L16.6).
    pub fn actor(&self, kind: ActorKind, facing: Direction, distance: u8) -> Cel {
        self.walk_frame(Strip::Walking(kind, facing), distance)
            .unwrap_or_else(|| self.sprite(Tile::of_actor(kind, facing), 0))
    }

    /// Chip straining, with `distance` eighths of a cell still to go.
    pub fn pushing(&self, facing: Direction, distance: u8) -> Cel {
        self.walk_frame(Strip::Pushing(facing), distance)
            .unwrap_or_else(|| self.actor(ActorKind::Chip, facing, distance))
    }

    /// An effect whose counter is at `frames_left`.
    pub fn effect(&self, kind: EffectKind, frames_left: u8) -> Cel {
        let strip = &self.strips[&Strip::Effect(kind)];
        let (counter, span) = (frames_left.min(Effect::LONGEST), usize::from(Effect::LONGEST) + 1);
        strip[usize::from(counter) * strip.len().min(span) / span]
    }

    fn walk_frame(&self, strip: Strip, distance: u8) -> Option<Cel> {
        Some(frame(self.strips.get(&strip)?, (distance / 2).min(3).into()))
    }

    pub(crate) fn render(&self, cel: Cel, width: u16, height: u16) -> Option<Vec<u8>> {
        let picture = self.pictures.get(cel.index).filter(|_| cel.tileset == self.digest)?;
        Some(bitmap::scaled(picture, width.into(), height.into()))
    }

    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        let sheet = bitmap::decode(bytes)?;
        let (width, height) = sheet.dimensions();
        let (layout, tile_size) = match (width % 2, width % 13, width % 7, height % 16) {
            (1, ..) => (Layout::Large, large::tile_size(&sheet)?),
            (_, 0, _, 0) => (Layout::Masked, [width / 13, height / 16]),
            (_, _, 0, 0) => (Layout::MsStyle, [width / 7, height / 16]),
            _ => return Err(Cause::NoLayout(width, height).into()),
        };
        if tile_size.iter().any(|&side| side == 0 || side % 4 != 0) {
            return Err(Cause::BadTileSize(tile_size[0], tile_size[1]).into());
        }
        let (digest, pictures, strips) = (Digest::of_bytes(bytes), Vec::new(), HashMap::new());
        let mut tileset = Self { digest, layout, tile_size, pictures, strips };
        match layout {
            Layout::Large => large::cut(&sheet, &mut tileset)?,
            Layout::MsStyle | Layout::Masked => grid::cut(&sheet, &mut tileset),
        }
        Ok(tileset)
    }

    /// Adds the next frame of a strip.
    fn add(&mut self, strip: Strip, picture: RgbaImage) {
        let cells = [picture.width() / self.tile_size[0], picture.height() / self.tile_size[1]];
        let cells = cells.map(|side| side.try_into().unwrap_or(u8::MAX));
        let cel = Cel { tileset: self.digest, index: self.pictures.len(), cells };
        self.pictures.push(picture);
        self.strips.entry(strip).or_default().push(cel);
    }

    /// Adds the next frame of a tile, with the floor wherever it is clear. Floor comes first.
    fn add_on_floor(&mut self, tile: Tile, picture: &RgbaImage) {
        let floor = self.strips.get(&Strip::OnFloor(Tile::FLOOR));
        let floor = floor.map(|strip| &self.pictures[strip[0].index]);
        self.add(Strip::OnFloor(tile), bitmap::over(picture, floor));
    }

    /// Adds the next frame of a transparent tile.
    fn add_sprite(&mut self, tile: Tile, picture: RgbaImage) {
        self.add_on_floor(tile, &picture);
        self.add(Strip::Sprite(tile), picture);
    }
}

/// The tile whose picture stands for `tile`.
const fn drawn_as(tile: Tile) -> Tile {
    match tile.normalised() {
        Tile::UNUSED => Tile::FLOOR,
        Tile::VOID => Tile::WALL,
        other => other,
    }
}

fn frame(strip: &[Cel], count: u64) -> Cel {
    strip[usize::try_from(count % strip.len() as u64).unwrap_or_default()]
}

impl fmt::Debug for Tileset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tileset")
            .field("layout", &self.layout)
            .field("tile_size", &self.tile_size)
            .finish_non_exhaustive()
    }
}
