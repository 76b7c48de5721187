use art::tiles::Sprite;
use scene::{
    Compositor, Skin, Subject, View,
    tiles::{Frame, Scene},
};
use tile_core::{Direction::East, Input, Ruleset, Tile};
use tile_play::Attempt;

use crate::{
    sheets::{ACTORS, EFFECTS, ITEMS, grid, large},
    tiles::attempt,
};

const WATER: u8 = 13;

fn skin(bytes: &[u8]) -> Skin {
    Skin::parse("tiles.bmp", bytes, &[]).unwrap()
}

/// The colours in the middle of the first cells of the top row, which say where in the bitmap each
/// picture came from.
fn seen<const N: usize>(attempt: &Attempt, skin: &Skin) -> [[u8; 3]; N] {
    let mut frame = Frame::new(View::new([-0.5, -0.5], [4.5, 0.5], 16));
    frame.skin = Some(skin);
    let stamps = Scene::default().stamps(attempt, &frame);
    let picture = Compositor::with_skin(Some(skin)).paint(frame.view, &stamps);
    std::array::from_fn(|x| *picture.pixels()[80 * 8 + 16 * x + 8].first_chunk().unwrap())
}

#[test]
fn a_masked_tileset_has_opaque_pictures_for_ms_floor_and_sprites_for_all_else() {
    let text = "legend: b = bug north / gravel\nmap:\n@bO";
    let positions = |ruleset| seen(&attempt(ruleset, text), &skin(&grid(13))).map(|[it, ..]| it);
    assert_eq!(Ruleset::ALL.map(positions), [[0x6E, 0x70, 0x0A], [0x9E, 0x70, 0x0E]]);
}

#[test]
fn terrain_and_items_are_animated_only_under_the_lynx_rules() {
    let skin = skin(&large(&[(WATER, [3, 1]), (ITEMS, [4, 1])]));
    let after_two_ticks = |ruleset| {
        let mut attempt = attempt(ruleset, "legend: w = water\nlegend: k = red key\nmap:\nwk@");
        (0..2).for_each(|_| attempt.step(Input::Keep, &mut ()));
        seen(&attempt, &skin)
    };
    let expected = [[[WATER, 0, 0], [ITEMS, 3, 0]], [[WATER, 2, 0], [ITEMS, 1, 0]]];
    assert_eq!(Ruleset::ALL.map(after_two_ticks), expected);
}

#[test]
fn a_double_size_frame_covers_two_cells_and_a_large_effect_nine() {
    let skin = skin(&large(&[(ACTORS, [16, 2]), (EFFECTS, [36, 3])]));
    let mut attempt = attempt(Ruleset::Lynx, "legend: w = water\nmap:\n@w");
    attempt.step(East.into(), &mut ());
    assert_eq!(seen(&attempt, &skin), [[ACTORS, 8, 1], [ACTORS, 9, 1], [0, 0, 0]]);
    (0..3).for_each(|_| attempt.step(Input::Keep, &mut ()));
    let left = 3 * (11 - attempt.effects(tile_core::Area::MAP)[0].frames_left);
    let splash = [0, 1, 2].map(|n| [EFFECTS, left + n, 1]);
    assert_eq!(seen::<4>(&attempt, &skin)[..], [&splash[..], &[[0, 0, 0]]].concat());
}

#[test]
fn an_item_for_the_inventory_comes_from_the_skin_if_there_is_one() {
    let (skin, ours) = (skin(&grid(7)), Subject::tile(Sprite::Item(Tile::SKATES), 0));
    let picture = ours.in_skin(Some(&skin), Ruleset::Ms).render_with(Some(&skin), 40, 40);
    assert_eq!([picture.pixel(9, 4), picture.pixel(10, 4)], [[0; 4], [0x6A, 1, 1, 255]]);
    assert_eq!(ours.in_skin(None, Ruleset::Ms), ours);
    assert_eq!(ours.render_with(Some(&skin), 9, 9), ours.render(9, 9));
}
