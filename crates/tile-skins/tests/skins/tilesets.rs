use std::io::Cursor;

use tile_core::{
    ActorKind::{self, Block, Chip},
    Direction::{self, East, North, South, West},
    EffectKind::{Blast, Burst, Splash},
    Ruleset, Tile,
};
use tile_skins::{Cel, Layout, Skin, Tileset};

use crate::sheets::{ACTORS, EFFECTS, ITEMS, bmp, grid, large};

const WATER: u8 = 13;

struct Opened(Skin);

impl Opened {
    fn new(bytes: &[u8]) -> Self {
        Self(Skin::parse("tiles.bmp", bytes, &[]).unwrap())
    }

    fn set(&self) -> &Tileset {
        self.0.tileset(Ruleset::Ms).unwrap()
    }

    /// The cel's top left pixel, at its own size, and the one beside it.
    fn pixels(&self, cel: Cel) -> [[u8; 4]; 2] {
        let [across, down] = cel.cells().map(u16::from);
        let rgba = self.0.render(cel, 4 * across, 8 * down).unwrap();
        *rgba.as_chunks().0.first_chunk().unwrap()
    }

    fn colour(&self, cel: Cel) -> [u8; 3] {
        *self.pixels(cel)[1].first_chunk().unwrap()
    }
}

fn refusal(bytes: &[u8]) -> String {
    Skin::parse("tiles.bmp", bytes, &[]).unwrap_err().to_string()
}

#[test]
fn the_layout_is_told_from_the_size_and_tiles_need_not_be_square() {
    let layouts =
        [(grid(7), Layout::MsStyle), (grid(13), Layout::Masked), (large(&[]), Layout::Large)];
    for (bytes, layout) in layouts {
        let opened = Opened::new(&bytes);
        assert_eq!((opened.set().layout(), opened.set().tile_size()), (layout, [4, 8]));
    }
    let both = Opened::new(&bmp(&vec![vec![[0; 3]; 7 * 13 * 4]; 64]));
    assert_eq!((both.set().layout(), both.set().tile_size()), (Layout::Masked, [28, 4]));
}

#[test]
fn a_grid_has_each_code_in_its_place_but_for_the_oddities() {
    for opened in [7, 13].map(|columns| Opened::new(&grid(columns))) {
        let set = opened.set();
        for tile in Tile::all() {
            let position = match tile.code() {
                Some(0x1E) => 0x1F,
                Some(0x1F) => 0x1E,
                Some(0x20) => 0,
                Some(0x36..=0x38) => 5,
                Some(0x70) | None => 1,
                Some(code) => code,
            };
            assert_eq!(opened.colour(set.on_floor(tile, 3))[0], position, "{tile}");
        }
        let effects = [Splash, Blast, Burst].map(|kind| opened.colour(set.effect(kind, 7))[0]);
        assert_eq!(effects, [0x33, 0x36, 0x37]);
        assert_eq!(opened.colour(set.actor(Block, South, 4))[0], 0x10);
        assert_eq!(set.pushing(East, 2), set.actor(Chip, East, 0));
    }
}

#[test]
fn magenta_is_clear_only_in_the_last_three_columns() {
    let opened = Opened::new(&grid(7));
    assert_eq!(opened.pixels(opened.set().sprite(Tile::RED_KEY, 0))[0], [0; 4]);
    assert_eq!(opened.pixels(opened.set().sprite(Tile::BLOCK, 0))[0], [255, 0, 255, 255]);
}

#[test]
fn a_masked_sprite_is_three_columns_on_and_clear_where_its_mask_is_black() {
    let opened = Opened::new(&grid(13));
    let sprite = opened.set().sprite(Tile::RED_KEY, 0);
    assert_eq!(opened.pixels(sprite), [[0; 4], [0x95, 1, 1, 255]]);
    assert_eq!(opened.colour(opened.set().actor(Chip, North, 0))[0], 0x9C);
}

#[test]
fn large_entries_are_in_the_rulebooks_order() {
    let opened = Opened::new(&large(&[]));
    let entry = |code| opened.colour(opened.set().on_floor(Tile::from_code(code), 0))[0];
    let order = "00 12 14 0D 13 32 0C 1C 1D 1B 1A 2D 0B 03 04 2A 2B 21 2F 28 23 24 27 29 01 06 07 \
                 08 09 30 1E 26 25 2E 31 17 16 19 18 22 15 02 65 64 67 66 6A 6B 69 68 3A 3B 34 35 \
                 39 33 3C 3D 3E 3F 6C -- 0E 4C 48 50 44 40 60 54 5C 58";
    for (place, code) in (0..).zip(order.split(' ')).filter(|(_, code)| *code != "--") {
        assert_eq!(entry(u8::from_str_radix(code, 16).unwrap()), place, "{code}");
    }
    assert_eq!([0x05, 0x2C, 0x1F, 0x0A].map(entry), [0, 0, 30, ACTORS + 2]);
    assert_eq!(opened.colour(opened.set().pushing(West, 0))[0], ACTORS + 1);
}

#[test]
fn terrain_plays_from_the_left_and_items_from_the_right() {
    let opened = Opened::new(&large(&[(WATER, [3, 1]), (ITEMS, [16, 1])]));
    let column = |tile, count| opened.colour(opened.set().sprite(tile, count))[1];
    assert_eq!([0, 1, 2, 3].map(|count| column(Tile::WATER, count)), [0, 1, 2, 0]);
    assert_eq!([0, 1, 15, 16].map(|count| column(Tile::RED_KEY, count)), [15, 14, 0, 15]);
}

#[test]
fn the_key_colour_shows_floor_in_terrain_and_is_clear_in_items() {
    let mut sheet = image::load_from_memory(&large(&[])).unwrap().into_rgb8();
    sheet[(1, 1)] = [7, 7, 7].into();
    let mut png = Cursor::new(Vec::new());
    sheet.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let opened = Opened::new(png.get_ref());
    let (set, corner) = (opened.set(), |cel| opened.pixels(cel)[0]);
    assert_eq!(corner(set.sprite(Tile::BOMB, 0)), [7, 7, 7, 255]);
    assert_eq!(corner(set.on_floor(Tile::SKATES, 0)), [7, 7, 7, 255]);
    assert_eq!(corner(set.sprite(Tile::SKATES, 0)), [0; 4]);
}

#[test]
fn each_shape_of_actor_has_its_facings_where_the_rulebook_says() {
    // The column and row of the frame at rest, facing north, west, south and east.
    let shapes = [
        ([1, 1], [[0, 0], [0, 0], [0, 0], [0, 0]]),
        ([2, 1], [[0, 0], [1, 0], [0, 0], [1, 0]]),
        ([1, 2], [[0, 0], [0, 1], [0, 0], [0, 1]]),
        ([4, 1], [[0, 0], [1, 0], [2, 0], [3, 0]]),
        ([2, 2], [[0, 0], [1, 0], [0, 1], [1, 1]]),
        ([8, 2], [[3, 0], [7, 0], [3, 1], [7, 1]]),
        ([16, 2], [[3, 0], [14, 0], [7, 0], [14, 1]]),
    ];
    for (shape, places) in shapes {
        let opened = Opened::new(&large(&[(ACTORS, shape)]));
        let found = Direction::ALL.map(|facing| opened.colour(opened.set().actor(Chip, facing, 0)));
        assert_eq!(found, places.map(|[column, row]| [ACTORS, column, row]), "{shape:?}");
    }
}

#[test]
fn a_double_size_actor_walks_rightwards_and_its_tile_is_its_own_cell() {
    let opened = Opened::new(&large(&[(ACTORS + 10, [16, 2])]));
    let (set, blob) = (opened.set(), ActorKind::Blob);
    let walk = [8, 7, 6, 4, 3, 1].map(|distance| opened.colour(set.actor(blob, East, distance))[1]);
    assert_eq!(walk, [8, 8, 8, 10, 12, 14]);
    assert_eq!([North, East].map(|facing| set.actor(blob, facing, 0).cells()), [[1, 2], [2, 1]]);
    let tiles = Direction::ALL.map(|facing| set.sprite(Tile::of_actor(blob, facing), 0));
    assert_eq!(tiles.map(Cel::cells), [[1, 1]; 4]);
    let places = tiles.map(|cel| opened.colour(cel)).map(|[_, column, row]| [column, row]);
    assert_eq!(places, [[3, 0], [14, 0], [7, 1], [15, 1]]);
}

#[test]
fn an_effect_follows_its_counter_from_left_to_right() {
    let shapes = [(EFFECTS, [36, 3]), (EFFECTS + 1, [4, 1]), (EFFECTS + 2, [14, 1])];
    let opened = Opened::new(&large(&shapes));
    let columns = |kind| [11, 9, 8, 0].map(|n| opened.colour(opened.set().effect(kind, n))[1]);
    assert_eq!([Splash, Blast, Burst].map(columns), [[0, 6, 9, 33], [0, 0, 1, 3], [2, 4, 5, 13]]);
    assert_eq!(opened.set().effect(Splash, 0).cells(), [3, 3]);
}

#[test]
fn scaling_keeps_edges_sharp_and_clear_pixels_colourless() {
    let opened = Opened::new(&grid(7));
    let key = opened.set().sprite(Tile::RED_KEY, 0);
    let alphas = |width| -> Vec<u8> {
        let rgba = opened.0.render(key, width, 8).unwrap();
        let pixels = rgba.as_chunks::<4>().0;
        assert!(pixels.iter().all(|pixel| pixel[3] == 0 || pixel[..3] == [0x65, 1, 1]));
        pixels[..2 + usize::from(width) / 4].iter().map(|pixel| pixel[3]).collect()
    };
    assert_eq!(alphas(12), [0, 0, 0, 255, 255]);
    assert_eq!(alphas(10), [0, 0, 128, 255]);
    assert_eq!(alphas(2), [128, 255]);
}

#[test]
fn a_cel_belongs_to_its_own_bitmap() {
    let [one, other] = [7, 13].map(|columns| Opened::new(&grid(columns)));
    let cel = one.set().on_floor(Tile::FLOOR, 0);
    assert_ne!(cel, other.set().on_floor(Tile::FLOOR, 0));
    assert_eq!(other.0.render(cel, 4, 4), None);
}

#[test]
fn a_bad_bitmap_is_refused_with_its_place_and_cause() {
    let plain = |width, height| bmp(&vec![vec![[0; 3]; width]; height]);
    let mut huge = plain(28, 64);
    huge[18..26].copy_from_slice(&[0, 0x40, 0, 0, 0, 0x40, 0, 0]);
    let short = image::load_from_memory(&large(&[])).unwrap().crop_imm(0, 0, 209, 12);
    let mut cut = Cursor::new(Vec::new());
    short.write_to(&mut cut, image::ImageFormat::Bmp).unwrap();
    for (bytes, expected) in [
        (plain(30, 64), "30 x 64 pixels is no tileset"),
        (plain(42, 64), "its tiles are 6 x 4 pixels"),
        (plain(31, 64), "pixel 0,0: an odd width means the large layout, but this row has no"),
        (huge, "at 16384 x 16384 it is over the limit"),
        (grid(7)[..500].to_vec(), "it is not a readable BMP or PNG picture"),
        (cut.into_inner(), "pixel 209,0: the tileset ends before its picture of the"),
        (large(&[(WATER, [17, 1])]), "pixel 53,1: the picture of the water is 17 x 1 tiles"),
        (large(&[(ACTORS + 3, [3, 1])]), "pixel 45,10: the picture of the tank is 3 x 1 tiles"),
        (large(&[(EFFECTS, [4, 3])]), "pixel 1,19: the picture of the splash is 4 x 3 tiles"),
        (b"GIF89a\0\0\x01".to_vec(), "this is neither a tileset"),
    ] {
        let refusal = refusal(&bytes);
        assert!(refusal.starts_with(&format!("tiles.bmp: {expected}")), "{refusal}");
    }
}
