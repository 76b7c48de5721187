use art::tiles::Sprite;
use scene::{
    Point, Subject, View,
    tiles::{Frame, Scene, picture, thumbnail, whole_map},
};
use testkit::scenario::level;
use tile_core::{ActorKind, Cell, Direction, Input, Ruleset, Start, Tile};
use tile_play::Attempt;

pub(crate) fn attempt(ruleset: Ruleset, text: &str) -> Attempt {
    Attempt::new(&level(text), ruleset, Start::default()).unwrap()
}

#[test]
fn a_block_at_rest_gives_away_nothing_of_what_it_hides() {
    for ruleset in Ruleset::ALL {
        let drawn = |tiles: &str| {
            picture(
                &attempt(ruleset, &format!("legend: k = {tiles}\nmap:\n@k.\n...")),
                None,
                640,
                640,
            )
        };
        assert!(drawn("block / fire") == drawn("block"), "{ruleset}");
        assert!(drawn("block / water") == drawn("block"), "{ruleset}");
        assert!(drawn("block / wall") == drawn("block"), "{ruleset}");
        assert!(drawn("appearing wall") == drawn("floor"), "{ruleset}");
        assert!(drawn("clone block east / clone machine") != drawn("block"), "{ruleset}");
        assert!(drawn("fire") != drawn("floor"), "{ruleset}");
    }
}

#[test]
fn only_lynx_moves_are_smoothed_by_default() {
    let halfway = |ruleset| {
        let (mut attempt, mut scene) = (attempt(ruleset, "map:\n@."), Scene::default());
        scene.remember(&attempt);
        attempt.step(Direction::East.into(), &mut ());
        let mut frame = Frame::new(View::around(scene.focus(&attempt, 0.5), [90, 90], 10));
        frame.fraction = 0.5;
        let stamps = scene.stamps(&attempt, &frame);
        let is_chip = |it| matches!(it, Subject::Tile(Sprite::Actor(ActorKind::Chip, _), _));
        stamps.iter().find(|(_, stamp)| is_chip(stamp.subject)).unwrap().1.place
    };
    assert_eq!(Ruleset::ALL.map(halfway), [Point::new(1.0, 0.0), Point::new(0.125, 0.0)]);
}

/// How far east the first figure of `kind` is drawn at the end of each tick of a walk to the east.
fn smoothed_walk(map: &str, kind: ActorKind, steps: usize) -> Vec<f32> {
    let (mut attempt, mut scene) = (attempt(Ruleset::Ms, map), Scene::default());
    scene.smooth_ms(true);
    let is_it = |it| matches!(it, Subject::Tile(Sprite::Actor(found, _), _) if found == kind);
    let tick = |tick: usize| {
        scene.remember(&attempt);
        let walks = tick.is_multiple_of(4) && tick < 4 * steps;
        attempt.step(if walks { Direction::East.into() } else { Input::Keep }, &mut ());
        let stamps = scene.stamps(&attempt, &Frame::new(whole_map([64, 64])));
        stamps.iter().find(|(_, stamp)| is_it(stamp.subject)).unwrap().1.place.x
    };
    (0..10).map(tick).collect()
}

#[test]
fn a_smoothed_ms_step_takes_four_ticks_and_so_does_a_blocks_first() {
    let walk = [0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 1.75, 2.0, 2.0, 2.0];
    assert_eq!(smoothed_walk("map:\n@O..", ActorKind::Chip, 2), walk);
    assert_eq!(smoothed_walk("map:\n@O..", ActorKind::Block, 2), walk.map(|x| x + 1.0));
}

#[test]
fn a_smoothed_ms_slide_never_stalls_or_jumps_but_a_teleport_is_a_leap() {
    let slide = smoothed_walk("legend: i = ice\nmap:\n@iii.", ActorKind::Chip, 1);
    let paces: Vec<_> = slide.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(paces[..7].iter().all(|pace| (0.25..=0.75).contains(pace)), "{slide:?}");
    assert_eq!(slide[8..], [4.0; 2]);
    let leap = smoothed_walk("legend: t = teleport\nmap:\n@t#t.", ActorKind::Chip, 1);
    assert_eq!(leap[..2], [3.0; 2]);
}

#[test]
fn the_view_glides_with_chip_but_not_after_a_rewind() {
    let (mut attempt, mut scene) = (attempt(Ruleset::Ms, "map:\n.....@.."), Scene::default());
    scene.smooth_ms(true);
    scene.remember(&attempt);
    attempt.step(Direction::East.into(), &mut ());
    assert_eq!(scene.focus(&attempt, 0.5), Point::new(5.125, 4.0));
    let earlier = attempt.clone();
    for _ in 0..2 {
        scene.remember(&attempt);
        attempt.step(Input::Keep, &mut ());
    }
    assert_eq!(scene.focus(&earlier, 0.5), Point::new(6.0, 4.0));
}

#[test]
fn the_whole_map_has_every_cell_at_the_largest_zoom_that_fits() {
    let view = whole_map([700, 900]);
    assert_eq!((view.zoom(), view.pixels()), (21, [700, 900]));
    let stamps = Scene::default().stamps(&attempt(Ruleset::Lynx, "map:\n@"), &Frame::new(view));
    assert_eq!(stamps.len(), Cell::COUNT + 1);
}

#[test]
fn a_thumbnail_is_filled_at_any_size_and_closes_in_on_a_small_level() {
    let mut level = level("legend: w = water\nmap:\n@www");
    let blue = |level: &tile_core::Level| {
        let picture = thumbnail(level, 96);
        picture.pixels().iter().filter(|[red, _, blue, _]| blue / 2 > *red).count()
    };
    for side in [0, 1, 31, 100, 600] {
        let picture = thumbnail(&level, side);
        assert_eq!(picture.width, side.max(1));
        assert!(picture.pixels().iter().all(|pixel| pixel[3] == 255), "{side}");
    }
    assert!(blue(&level) > 250, "{}", blue(&level));
    level.upper[Cell::new(30, 30).unwrap()] = Tile::DIRT;
    assert!((20..40).contains(&blue(&level)), "{}", blue(&level));
}

#[test]
fn a_wall_round_the_edge_of_the_map_does_not_keep_a_thumbnail_from_closing_in() {
    let mut level = level("map:\n.");
    level.upper[Cell::new(15, 15).unwrap()] = Tile::WATER;
    let open = thumbnail(&level, 96);
    for cell in Cell::all().filter(|cell| [cell.x(), cell.y()].iter().any(|n| n % 31 == 0)) {
        level.upper[cell] = Tile::WALL;
    }
    assert!(thumbnail(&level, 96) == open);
}
