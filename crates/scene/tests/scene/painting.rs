use art::{
    chickens::Mark,
    light::{decode, encode},
};
use chickens_sim::{Block, Direction, Players, Pos, Size};
use scene::{
    Compositor, Point, Stamp, Style, Subject, View,
    chickens::{Frame, backdrop, overview, picture},
};

use crate::support::{draft, played, showcase, stamps};

#[test]
fn every_stored_channel_comes_back_from_linear_light() {
    assert!((0..=u8::MAX).all(|channel| encode(decode(channel)) == channel));
}

#[test]
fn stamps_are_blended_in_linear_light_by_depth() {
    let view = View::around(Point::default(), [9, 9], 9);
    let key = backdrop(&draft(""), view)[0].0;
    let dot = |depth, tint| {
        let mut stamp = Stamp::new(Subject::Mark(Mark::Dot), Point::default(), depth);
        stamp.tint = tint;
        (key, stamp)
    };
    let stamps = [dot(2.0, [1.0, 1.0, 1.0, 0.5]), dot(1.0, [0.0, 0.0, 0.0, 1.0])];
    assert_eq!(Compositor::default().paint(view, &stamps).pixel(4, 4), [188, 188, 188, 255]);
}

#[test]
fn every_texture_lies_on_whole_pixels_at_every_zoom() {
    let game = played(showcase().remove(0), 333);
    for zoom in 12..=160 {
        let frame = Frame::new(View::new([-0.5, -0.5], [19.5, 12.5], zoom));
        for (_, stamp) in stamps(&game, &frame) {
            let quad = stamp.quad(zoom);
            let left = (quad.centre.x + 0.5) * f32::from(zoom) - f32::from(quad.texture[0]) / 2.0;
            assert!((left - left.round()).abs() < 0.01, "{stamp:?} at {zoom}");
            if let Subject::Glass(_) = stamp.subject {
                assert!((quad.centre.x - stamp.place.x).abs() < 1e-4, "a pipe has moved at {zoom}");
            }
        }
    }
}

#[test]
fn every_subject_is_rendered_at_the_size_that_its_quad_asks_for() {
    let frame = Frame::new(View::new([-0.5, -0.5], [19.5, 12.5], 21));
    for (_, stamp) in stamps(&played(showcase().remove(0), 333), &frame) {
        let [width, height] = stamp.quad(21).texture;
        let texture = stamp.subject.render(width, height);
        assert_eq!([texture.width, texture.height], [width, height], "{stamp:?}");
    }
}

#[test]
fn a_picture_has_the_size_asked_for_whatever_the_level() {
    for (across, down) in [(1, 1), (20, 13), (1024, 1), (1024, 1024)] {
        let mut level = showcase().remove(0);
        level.grid.resize(Size::new(across, down).unwrap());
        for (width, height) in [(1, 1), (160, 100), (7, 90)] {
            let picture = picture(&level, width, height, Style::Colours);
            assert_eq!((picture.width, picture.height), (width, height));
        }
    }
}

#[test]
fn a_picture_of_a_game_shows_its_objects() {
    let game = played(draft("size 5x1\n:D-+-+-+-x"), 70);
    assert_ne!(
        picture(&game, 180, 60, Style::Colours),
        picture(game.level(), 180, 60, Style::Colours)
    );
}

#[test]
fn the_exit_can_be_found_on_the_overview_of_the_largest_level() {
    let mut level = draft("size 1024x1024");
    let exit = Block::Exit { exit: Direction::West, takes: Players::first(1) };
    level.grid.insert(Pos::new(768, 256), exit).unwrap();
    let map = overview(&level, 100, 100);
    assert!(map.pixel(75, 25)[1] > 200 && map.pixel(25, 75)[1] < 40);
}
