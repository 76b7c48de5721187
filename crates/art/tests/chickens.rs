//! The pictures of Chickens and of the title screen.

use std::collections::HashMap;

use art::{
    Picture,
    chickens::{Panel, Sprite, WarpColour, backdrop, egg_rgb, livery_rgb},
    title,
};
use chickens_sim::{Backdrop, EggColour, Player, Players, Species};

const SIDE: u16 = 40;

fn small(sprite: Sprite, frame: u8) -> Picture {
    sprite.drawing(frame).render(SIDE, SIDE)
}

fn pixels(picture: &Picture) -> impl Iterator<Item = [u8; 4]> {
    picture.rgba.as_chunks().0.iter().copied()
}

fn frames() -> impl Iterator<Item = (Sprite, u8)> {
    Sprite::all().flat_map(|sprite| (0..sprite.frames()).map(move |frame| (sprite, frame)))
}

fn brightest([red, green, blue, _]: [u8; 4]) -> u8 {
    red.max(green).max(blue)
}

#[test]
fn every_frame_is_a_picture_on_a_clear_ground() {
    for (sprite, frame) in frames() {
        let picture = small(sprite, frame);
        let inked = pixels(&picture).filter(|pixel| pixel[3] > 64).count();
        assert!((250..1450).contains(&inked), "{sprite:?} {frame} covers {inked} of 1600 pixels");
        assert_eq!(picture.rgba[3], 0, "{sprite:?} {frame} has a ground");
    }
}

#[test]
fn no_two_frames_look_alike() {
    let mut seen = HashMap::new();
    for (sprite, frame) in frames() {
        let twin = seen.insert(small(sprite, frame).rgba, (sprite, frame));
        assert_eq!(twin, None, "{sprite:?} {frame}");
    }
}

#[test]
fn frames_wrap() {
    for sprite in Sprite::all() {
        assert_eq!(sprite.drawing(sprite.frames()), sprite.drawing(0), "{sprite:?}");
        assert_eq!(sprite.drawing(u8::MAX), sprite.drawing(u8::MAX % sprite.frames()));
    }
}

#[test]
fn each_player_has_an_egg_shape() {
    let outline = |species: Species| -> Vec<bool> {
        pixels(&small(Sprite::Egg(species, None), 0)).map(|pixel| pixel[3] > 128).collect()
    };
    let owned: Vec<_> = Species::ALL.iter().copied().filter(|s| s.player().is_some()).collect();
    for (n, &one) in owned.iter().enumerate() {
        for &other in &owned[..n] {
            let apart = outline(one).iter().zip(outline(other)).filter(|(a, b)| **a != *b).count();
            assert!(apart > 100, "{one} and {other} differ in {apart} pixels");
        }
    }
}

#[test]
fn what_a_player_owns_is_in_a_colour_of_their_own() {
    let players = Players::first(Player::MAX_COUNT).iter();
    let count = |sprite, player| {
        let near = |pixel: &[u8; 4]| {
            livery_rgb(player).iter().zip(pixel).all(|(a, b)| a.abs_diff(*b) < 32)
        };
        pixels(&small(sprite, 0)).filter(|pixel| pixel[3] == u8::MAX).filter(near).count()
    };
    for one in players.clone() {
        for sprite in
            [Sprite::PlayerPlate, Sprite::Cup, Sprite::Owner, Sprite::Halo, Sprite::Pointer]
        {
            assert!(count(sprite(one), one) > 40, "{:?}", sprite(one));
        }
        for other in players.clone().filter(|&other| other > one) {
            let apart =
                livery_rgb(one).into_iter().zip(livery_rgb(other)).map(|(a, b)| a.abs_diff(b));
            assert!(apart.max() > Some(56), "{one:?} and {other:?}");
            let shared = Sprite::SharedPlate(one, other);
            assert!(count(shared, one).min(count(shared, other)) > 10, "{shared:?}");
        }
    }
}

#[test]
fn a_pointer_points_at_its_tip() {
    let picture = Sprite::Pointer(Player::FIRST).drawing(0).render(100, 100);
    let places = (0..100_u8).flat_map(|y| (0..100_u8).map(move |x| [x, y]));
    let inked = places.zip(pixels(&picture)).filter(|(_, pixel)| pixel[3] > 128);
    let (tip, _) = inked.min_by_key(|([x, y], _)| x + y).unwrap();
    assert!((0..2).all(|n| (f32::from(tip[n]) / 100.0 - Sprite::POINTER_TIP[n]).abs() < 0.04));
}

#[test]
fn eggs_are_the_colour_that_is_given_for_their_shells() {
    for colour in EggColour::ALL.iter().copied().map(Some).chain([None]) {
        let shell = egg_rgb(colour);
        let near = |pixel: &[u8; 4]| shell.iter().zip(pixel).all(|(a, b)| a.abs_diff(*b) < 24);
        let count = pixels(&small(Sprite::Egg(Species::Chicken, colour), 0)).filter(near).count();
        assert!(count > 100, "{colour:?}: {count} pixels");
    }
}

#[test]
fn panels_for_numbers_are_dark_and_blank() {
    let panels = [
        (Sprite::Exit, Panel::EXIT_SIGN),
        (Sprite::FowlSupply(Species::Chicken), Panel::SUPPLY_SIGN),
        (Sprite::Incubator(EggColour::Yellow), Panel::INCUBATOR_COUNT),
    ];
    for (sprite, Panel { centre, size, .. }) in panels {
        let picture = sprite.drawing(0).render(128, 128);
        let places = (0..128_u8).flat_map(|y| (0..128_u8).map(move |x| [x, y]));
        let inside = |place: &[u8; 2]| {
            // The panels' corners are rounded.
            (0..2).all(|n| (f32::from(place[n]) / 128.0 - 0.5 - centre[n]).abs() < 0.45 * size[n])
        };
        let panel: Vec<_> = places.zip(pixels(&picture)).filter(|(at, _)| inside(at)).collect();
        assert!(panel.len() > 1000, "{sprite:?}");
        for (at, pixel) in panel {
            assert!(pixel[3] == u8::MAX && brightest(pixel) < 64, "{sprite:?} at {at:?}");
        }
    }
}

#[test]
fn warp_colours_repeat_only_after_36_pairs() {
    assert!((2..37).all(|pair| WarpColour::of_pair(pair) != WarpColour::of_pair(1)));
    assert_eq!(WarpColour::of_pair(1), WarpColour::of_pair(37));
}

#[test]
fn backdrops_are_opaque_dim_and_distinct() {
    let mut seen = HashMap::new();
    for &scene in Backdrop::ALL {
        let picture = backdrop(scene).render(160, 90);
        assert!(pixels(&picture).all(|pixel| pixel[3] == u8::MAX), "{scene} has a hole");
        let glaring = pixels(&picture).filter(|&pixel| brightest(pixel) > 176).count();
        assert!(glaring < 144, "{scene} has {glaring} bright pixels");
        assert_eq!(seen.insert(picture.rgba, scene), None, "{scene}");
    }
}

#[test]
fn the_title_pictures_are_opaque_and_detailed() {
    for drawing in
        [title::backdrop(), title::chickens_card(), title::party_card(), title::tiles_card()]
    {
        let mut colours: Vec<_> = pixels(&drawing.render(160, 120)).collect();
        assert!(colours.iter().all(|pixel| pixel[3] == u8::MAX));
        colours.sort_unstable();
        colours.dedup();
        assert!(colours.len() > 1000, "{} colours", colours.len());
    }
}

#[test]
fn the_logo_is_whole_on_a_clear_ground() {
    let picture = title::logo().render(300, 100);
    let places = (0..100).flat_map(|y| (0..300).map(move |x| (x, y)));
    let inked: Vec<_> = places.zip(pixels(&picture)).filter(|(_, pixel)| pixel[3] > 128).collect();
    assert!(inked.len() > 10_000, "{} pixels", inked.len());
    assert!(inked.iter().all(|((x, y), _)| (1..299).contains(x) && (1..99).contains(y)));
}
