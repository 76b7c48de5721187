//! The two layouts that have a picture for each code, in columns of 16 (F12.2, F12.3).

use image::{Rgba, RgbaImage};
use tile_core::{EffectKind, Tile};

use super::{
    Layout, Strip, Tileset,
    bitmap::{BLACK, CLEAR, keyed, over, part},
};

const MAGENTA: Rgba<u8> = Rgba([255, 0, 255, 255]);
/// The first code that is transparent, and the first that has no picture.
const SPRITES: u8 = 0x40;
const END: u8 = 0x70;
/// How far on from a code's own position its sprite is, and from there its mask: three columns.
const TO_THE_NEXT: u8 = 0x30;

pub(super) fn cut(sheet: &RgbaImage, tileset: &mut Tileset) {
    let size @ [width, height] = tileset.tile_size;
    let at = |position: u8| {
        part(sheet, [u32::from(position / 16) * width, u32::from(position % 16) * height], size)
    };
    for code in 0..SPRITES {
        let tile = Tile::from_code(code);
        let is_blue_wall = matches!(tile, Tile::FAKE_BLUE_WALL | Tile::REAL_BLUE_WALL);
        // Tile World has the two blue walls the other way round.
        tileset.add_on_floor(tile, &at(if is_blue_wall { code ^ 1 } else { code }));
    }
    for code in SPRITES..END {
        let tile = Tile::from_code(code);
        if tileset.layout == Layout::Masked {
            let (mut sprite, mask) = (at(code + TO_THE_NEXT), at(code + 2 * TO_THE_NEXT));
            for (pixel, mask) in sprite.pixels_mut().zip(mask.pixels()) {
                if [BLACK, CLEAR].contains(mask) {
                    *pixel = CLEAR;
                }
            }
            tileset.add_on_floor(tile, &at(code));
            tileset.add(Strip::Sprite(tile), sprite);
        } else {
            tileset.add_sprite(tile, keyed(at(code), MAGENTA));
        }
    }
    for (kind, position) in
        [(EffectKind::Splash, 0x33), (EffectKind::Blast, 0x36), (EffectKind::Burst, 0x37)]
    {
        tileset.add(Strip::Effect(kind), over(&at(position), None));
    }
}
