//! Every picture of the tile game renders, and can be told from the others.

use art::{Picture, tiles::Sprite};
use tile_core::{ActorKind, Direction, EffectKind, Key, Tile};

/// The smallest cell at which the game is meant to be read.
const CELL: u16 = 40;
const EFFECTS: [EffectKind; 3] = [EffectKind::Blast, EffectKind::Burst, EffectKind::Splash];
const HIDDEN_WALLS: [Tile; 2] = [Tile::INVISIBLE_WALL, Tile::APPEARING_WALL];

fn render(sprite: Sprite, frame: u8) -> Picture {
    sprite.drawing(frame).render(CELL, CELL)
}

fn alphas(picture: &Picture) -> impl Iterator<Item = u8> {
    picture.rgba.chunks(4).map(|pixel| pixel[3])
}

/// How many pixels differ by enough to be seen.
fn difference(a: &Picture, b: &Picture) -> usize {
    let pixels = a.rgba.chunks(4).zip(b.rgba.chunks(4));
    pixels.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 16)).count()
}

fn assert_all_differ(pictures: &[(Sprite, Picture)], pixels: usize) {
    for (n, (first, a)) in pictures.iter().enumerate() {
        for (second, b) in &pictures[..n] {
            assert!(difference(a, b) >= pixels, "{first:?} looks like {second:?}");
        }
    }
}

fn items() -> impl Iterator<Item = Sprite> {
    Tile::all()
        .filter(|&tile| tile.key().is_some() || tile.boots().is_some())
        .chain([Tile::COMPUTER_CHIP])
        .map(Sprite::Item)
}

fn creatures() -> impl Iterator<Item = Sprite> {
    let kinds = ActorKind::ALL.into_iter().filter(|&kind| kind != ActorKind::Block);
    kinds
        .flat_map(|kind| Direction::ALL.map(|facing| Sprite::Actor(kind, facing)))
        .chain(Direction::ALL.map(Sprite::Pushing))
}

fn on_clear_ground() -> impl Iterator<Item = Sprite> {
    let block = Sprite::Actor(ActorKind::Block, Direction::North);
    items().chain(creatures()).chain([block]).chain(EFFECTS.map(Sprite::Effect))
}

#[test]
fn terrain_is_opaque_in_every_frame() {
    for sprite in Tile::all().map(Sprite::Terrain) {
        for frame in 0..sprite.frames() {
            // An odd size puts the edges of shapes between pixels.
            let picture = sprite.drawing(frame).render(47, 47);
            assert!(alphas(&picture).all(|alpha| alpha == 255), "{sprite:?}, frame {frame}");
        }
    }
}

#[test]
fn all_else_is_seen_in_every_frame_on_a_clear_ground() {
    for sprite in on_clear_ground() {
        for frame in 0..sprite.frames() {
            let picture = render(sprite, frame);
            assert!(alphas(&picture).filter(|&alpha| alpha > 20).count() > 20, "{sprite:?}");
            assert_eq!(alphas(&picture).next(), Some(0), "{sprite:?}, frame {frame}");
        }
    }
}

#[test]
fn any_tile_can_be_drawn_as_an_item() {
    for tile in Tile::all() {
        assert!(alphas(&render(Sprite::Item(tile), 0)).any(|alpha| alpha == 255), "{tile}");
    }
}

#[test]
fn what_should_move_has_frames() {
    let lively = [Tile::WATER, Tile::FIRE, Tile::TELEPORT, Tile::EXIT, Tile::BOMB, Tile::RED_KEY];
    let terrain = Tile::all().filter(|tile| tile.is_force_floor()).chain(lively);
    for sprite in terrain.map(Sprite::Terrain).chain(creatures()) {
        assert!((4..=8).contains(&sprite.frames()), "{sprite:?}");
    }
    assert_eq!(EFFECTS.map(|kind| Sprite::Effect(kind).frames()), [12; 3]);
}

#[test]
fn each_frame_differs_from_the_next_and_the_last_wraps() {
    for sprite in Tile::all().map(Sprite::Terrain).chain(on_clear_ground()) {
        assert_eq!(sprite.drawing(sprite.frames()), sprite.drawing(0), "{sprite:?}");
        for frame in (0..sprite.frames()).filter(|_| sprite.frames() > 1) {
            let moved = difference(&render(sprite, frame), &render(sprite, frame + 1));
            assert!(moved >= 8, "{sprite:?} stands still after frame {frame}");
        }
    }
}

#[test]
fn secret_walls_are_not_given_away() {
    let picture = |tile| render(Sprite::Terrain(tile), 0);
    for tile in HIDDEN_WALLS {
        assert_eq!(picture(tile), picture(Tile::FLOOR), "{tile}");
    }
    assert_eq!(picture(Tile::FAKE_BLUE_WALL), picture(Tile::REAL_BLUE_WALL));
}

#[test]
fn all_other_tiles_and_creatures_can_be_told_apart() {
    let alike = [Tile::FAKE_BLUE_WALL, Tile::UNUSED, Tile::EXIT_FRAME_1, Tile::EXIT_FRAME_2];
    let tiles = Tile::all()
        .filter(|&tile| tile == tile.normalised() && tile.actor().is_none())
        .filter(|tile| !alike.contains(tile) && !HIDDEN_WALLS.contains(tile));
    let sprites = tiles.map(Sprite::Terrain).chain(creatures());
    assert_all_differ(&sprites.map(|sprite| (sprite, render(sprite, 0))).collect::<Vec<_>>(), 80);
}

#[test]
fn keys_doors_and_buttons_differ_in_shape_and_not_only_in_colour() {
    // The dark outlines, which are the same whatever the colours are.
    let outline = |tile| {
        let picture = render(Sprite::Terrain(tile), 0);
        let grey = |&[red, green, blue, _]: &[u8; 4]| art::light::luminance([red, green, blue]);
        let is_dark: Vec<_> = picture.pixels().iter().map(|pixel| grey(pixel) < 0.04).collect();
        (tile, is_dark)
    };
    let buttons = [Tile::GREEN_BUTTON, Tile::RED_BUTTON, Tile::BROWN_BUTTON, Tile::BLUE_BUTTON];
    let doors = [Tile::BLUE_DOOR, Tile::RED_DOOR, Tile::GREEN_DOOR, Tile::YELLOW_DOOR];
    for family in [Key::ALL.map(Key::tile), doors, buttons] {
        let outlines = family.map(outline);
        for (n, (first, a)) in outlines.iter().enumerate() {
            for (second, b) in &outlines[..n] {
                let apart = a.iter().zip(b).filter(|(a, b)| a != b).count();
                assert!(apart >= 30, "only {apart} pixels of outline tell {first} from {second}");
            }
        }
    }
}

#[test]
fn a_shade_lies_along_its_own_sides_and_is_no_darker_where_they_meet() {
    let alphas = |north, west, corner| {
        let picture = render(Sprite::Shade { north, west, corner }, 0);
        [(0, 0), (20, 0), (0, 20), (20, 20)].map(|(x, y)| picture.pixel(x, y)[3])
    };
    let [dark, ..] = alphas(false, false, true);
    assert!((80..130).contains(&dark));
    assert_eq!(alphas(true, false, false), [0, dark, 0, 0]);
    assert_eq!(alphas(true, true, true), [dark, dark, dark, 0]);
}

#[test]
fn items_and_monsters_differ_in_silhouette() {
    let monsters = ActorKind::ALL.into_iter().filter(|kind| kind.is_monster());
    let silhouette = |sprite| {
        let mut picture = render(sprite, 0);
        for pixel in picture.rgba.chunks_mut(4) {
            pixel.fill(if pixel[3] > 127 { 255 } else { 0 });
        }
        (sprite, picture)
    };
    let sprites = items().chain(monsters.map(|kind| Sprite::Actor(kind, Direction::North)));
    assert_all_differ(&sprites.map(silhouette).collect::<Vec<_>>(), 25);
}
