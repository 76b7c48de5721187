//! The glass pipes, and the numerals written over them.

use std::collections::HashSet;

use art::{
    Picture,
    glass::{Bulge, Glass, RADIUS, Route, Swelling},
    numerals,
};
use chickens_sim::{Direction, Exits, Shape};

const MINT: [u8; 3] = [100, 220, 160];

/// The pixel so far right of and below the top left corner of the block.
fn pixel(picture: &Picture, block: u16, x: i32, y: i32) -> [u8; 4] {
    let margin = i32::from(picture.width - block) / 2;
    let place = |n: i32| usize::try_from(n + margin).ok().filter(|&n| n < picture.width.into());
    place(x)
        .zip(place(y))
        .map_or([0; 4], |(x, y)| picture.rgba.as_chunks().0[y * usize::from(picture.width) + x])
}

#[test]
fn glass_is_nearly_clear_in_the_middle_and_dense_at_the_edge() {
    let picture = Glass::new(Shape::straight(Direction::East).into(), MINT).render(100);
    let alpha = |y| pixel(&picture, 100, 50, y)[3];
    assert!(alpha(50) < 52 && alpha(76) > 150, "{} and {}", alpha(50), alpha(76));
    assert_eq!(alpha(85), 0);
}

#[test]
fn straight_pipes_meet_without_gap_or_overlap() {
    for block in [24, 37, 48] {
        for exit in Shape::all().flat_map(Shape::ends).collect::<HashSet<_>>() {
            let picture = Glass::new(Shape::straight(exit).into(), MINT).render(block);
            let (pitch, (dx, dy)) = (i32::from(block), exit.offset());
            let (dx, dy) = (i32::from(dx), i32::from(dy));
            let (seam_x, seam_y) = (pitch * (1 + dx) / 2, pitch * (1 + dy) / 2);
            for (x, y) in (-3..3).flat_map(|x| (-3..3).map(move |y| (seam_x + x, seam_y + y))) {
                let here = pixel(&picture, block, x, y)[3] > 0;
                let there = pixel(&picture, block, x - dx * pitch, y - dy * pitch)[3] > 0;
                assert_ne!(here, there, "{exit} at {x},{y} in a block of {block}");
            }
        }
    }
}

#[test]
fn every_shape_has_a_picture_of_its_own_and_runs_from_exit_to_exit() {
    let pictures = Shape::all().map(|shape| Glass::new(shape.into(), MINT).render(32).rgba);
    assert_eq!(pictures.collect::<HashSet<_>>().len(), 28);
    for shape in Shape::all() {
        for (along, exit) in [0.0, 1.0].into_iter().zip(shape.ends()) {
            let [x, y] = Route::from(shape).spot(along).place;
            let (dx, dy) = exit.offset();
            assert!((2.0 * x - f32::from(dx)).hypot(2.0 * y - f32::from(dy)) < 1e-5, "{shape:?}");
        }
    }
}

#[test]
fn tints_meet_half_way_at_a_join() {
    let (red, blue) = ([200, 0, 0], [0, 0, 200]);
    let route = Route::from(Shape::straight(Direction::East));
    let left = Glass::new(route, red).blended(|_| Some(blue)).render(100);
    let right = Glass::new(route, blue).blended(|_| Some(red)).render(100);
    let (end, start) = (pixel(&left, 100, 99, 70), pixel(&right, 100, 0, 70));
    assert!(end.iter().zip(start).all(|(a, b)| a.abs_diff(b) < 8), "{end:?} and {start:?}");
    assert!(pixel(&left, 100, 50, 74)[2] < 16);
}

#[test]
fn numbers_look_different() {
    let pictures = (0..120).map(|number| numerals::number(number).render(32, 32).rgba);
    assert_eq!(pictures.collect::<HashSet<_>>().len(), 120);
}

#[test]
fn a_pipe_and_its_overhangs_make_up_the_whole() {
    let corner = Direction::SouthEast;
    for shape in Shape::all().filter(|shape| shape.exits().contains(corner)) {
        let whole = Glass::new(shape.into(), MINT);
        let parts = [
            whole.without_overhangs(Exits::NONE.with(corner)),
            whole.overhang(corner, Direction::East),
            whole.overhang(corner, Direction::South),
        ];
        let parts = parts.map(|part| part.render(37));
        assert!(parts.iter().all(|part| part.pixels().iter().any(|pixel| pixel[3] > 0)));
        for (n, &pixel) in whole.render(37).pixels().iter().enumerate() {
            let drawn: Vec<_> =
                parts.iter().map(|part| part.pixels()[n]).filter(|it| it[3] > 0).collect();
            assert_eq!(drawn, Vec::from_iter((pixel[3] > 0).then_some(pixel)), "{shape:?}");
        }
    }
}

#[test]
fn a_bulge_is_wider_than_the_pipe_and_dies_away_into_it() {
    for swelling in [Swelling::Egg, Swelling::Fowl] {
        let bulge = Bulge::new(swelling, 0.0);
        let picture = bulge.render(200, 200);
        let wall = (0..100_u8).find(|&y| picture.pixel(100, y.into())[3] > 200).unwrap();
        assert!((0.5 - f32::from(wall) / 200.0) * bulge.size()[1] > 1.15 * RADIUS);
        assert!(picture.pixel(100, 100)[3] < 20, "{swelling:?} hides what is in it");
        assert!((0..200).all(|y| picture.pixel(0, y)[3] == 0));
    }
}
