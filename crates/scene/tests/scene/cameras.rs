use art::chickens::Mark;
use chickens_sim::{Backdrop, PipeColour, Size};
use scene::{
    Compositor, Point, Stamp, Subject, View,
    chickens::{EdgeDots, backdrop},
};

use crate::support::{draft, marks, played, screen};

#[test]
fn a_backdrop_leaves_no_gap_in_any_view() {
    let (mut level, mut compositor) = (draft(""), Compositor::default());
    level.grid.resize(Size::new(1024, 1024).unwrap());
    for &scene in Backdrop::ALL {
        level.backdrop = scene;
        for (pixels, zoom) in [([320, 155], 12), ([61, 150], 160), ([317, 40], 47), ([1, 1], 33)] {
            for (x, y) in [(-3.0, -3.0), (97.3, 1030.0), (511.5, 511.5), (1026.7, 200.0)] {
                let view = View::around(Point::new(x, y), pixels, zoom);
                let mut stamps = backdrop(&level, view);
                assert!(stamps.len() <= 6);
                let alone = compositor.paint(view, &stamps);
                let mut glare = Stamp::new(Subject::Mark(Mark::Dot), Point::new(x, y), -100.0);
                glare.stretch = Point::new(100.0, 100.0);
                stamps.push((stamps[0].0, glare));
                let over_white = compositor.paint(view, &stamps).rgba.into_iter().zip(alone.rgba);
                let most = over_white.map(|(one, other)| one.abs_diff(other)).max();
                assert_eq!(most, Some(0), "{scene} in {view:?}");
            }
        }
    }
}

#[test]
fn nearer_planes_scroll_faster_but_slower_than_the_board_and_keep_their_textures() {
    let lefts = |x: f32, zoom: u16| {
        let view = View::around(Point::new(x, 6.0), [1000, 600], zoom);
        let mut stamps: Vec<_> = backdrop(&draft(""), view).into_iter().map(|it| it.1).collect();
        stamps.dedup_by_key(|stamp| stamp.subject);
        let on_screen = |it: &Stamp| ((it.place.x - x) * f32::from(zoom), it.quad(zoom).texture);
        stamps.iter().map(on_screen).collect::<Vec<_>>()
    };
    let (before, after) = (lefts(10.0, 12), lefts(20.0, 160));
    let moves: Vec<_> = before.iter().zip(&after).map(|(one, other)| one.0 - other.0).collect();
    assert!(1.0 < moves[0] && moves[0] < moves[1] && moves[1] < moves[2] && moves[2] < 120.0);
    assert!(before.iter().zip(&after).all(|(one, other)| one.1 == other.1));
}

#[test]
fn a_backdrop_leans_to_the_scheme() {
    let redness = |standard| {
        let (mut level, view) = (draft(""), View::around(Point::default(), [64, 32], 12));
        level.scheme[PipeColour::STANDARD] = standard;
        let picture = Compositor::default().paint(view, &backdrop(&level, view));
        picture.pixels().iter().map(|it| i32::from(it[0]) - i32::from(it[2])).sum::<i32>() / 2048
    };
    assert!(redness([255, 120, 40]) > redness([40, 120, 255]) + 20);
}

#[test]
fn edge_dots_point_at_what_is_off_screen_and_are_brighter_when_it_is_nearer() {
    let hens = "at 5,5 = fowl w-e\nat 24,2 = fowl w-e\nat 50,9 = fowl w-e\nat 99,6 = fowl w-e";
    let (game, mut dots) = (played(draft(&format!("size 100x13\n{hens}")), 1), EdgeDots::default());
    let mut stamps = Vec::new();
    for _ in 0..30 {
        stamps = dots.stamps(&game, screen());
    }
    let mut pointers = marks(&stamps, Mark::Pointer);
    pointers.sort_by(|one, other| one.place.y.total_cmp(&other.place.y));
    let [near, far] = pointers[..] else { panic!("{pointers:?}") };
    assert!(near.place.x > 19.0 && (near.place.y - 2.0).abs() < 0.2 && near.turn.abs() < 0.01);
    assert!(near.tint[3] > 2.0 * far.tint[3]);
}
