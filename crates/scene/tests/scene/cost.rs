use std::collections::HashSet;

use art::chickens::Mark;
use chickens_sim::{Draft, Input, Pos, Rect};
use core_sim::Simulation;
use scene::{
    Point, View,
    chickens::{EdgeDots, Frame},
};

use crate::support::{draft, marks, played, screen, showcase, stamps};

/// Rows of short pipes, each with its own basket.
fn egg_works(lengths: usize, rows: usize, every: u32) -> Draft {
    let row = format!(":{}\n:\n", "D-+-+-+-x ".repeat(lengths));
    draft(&format!("limit 16000000\nD = egg-supply every {every}\n{}", row.repeat(rows)))
}

#[test]
fn a_large_level_takes_no_more_stamps_than_a_small_one() {
    let frame = Frame::new(screen());
    let count = |level| stamps(&played(level, 90), &frame).len();
    assert_eq!(count(egg_works(40, 200, 20)), count(egg_works(5, 16, 20)));
}

#[test]
fn a_crowd_is_thinned() {
    let game = played(egg_works(1, 1, 1), 90);
    let drawn = stamps(&game, &Frame::new(screen()));
    let in_second_block = |at: Point| (0.5..1.5).contains(&at.x);
    let drawn =
        drawn.iter().filter(|(key, it)| key.object().is_some() && in_second_block(it.place));
    assert_eq!((game.objects(Rect::new(Pos::new(1, 0), 1, 1)).count(), drawn.count()), (20, 16));
}

#[test]
fn edge_dots_are_bounded_by_the_edge() {
    let game = played(egg_works(40, 200, 20), 90);
    let (view, mut dots) =
        (View::around(Point::new(100.0, 100.0), [700, 420], 46), EdgeDots::default());
    let most = (0..200).map(|_| dots.stamps(&game, view).len()).max().unwrap();
    assert!((20..=2 * (700 + 420) / 14).contains(&most), "{most} dots");
}

#[test]
fn a_trail_is_bounded_however_long_the_pipe() {
    let game = played(draft(&format!(":x-{}x", "+-".repeat(1000))), 0);
    let mut frame = Frame::new(View::new([-0.5, -0.5], [1000.5, 0.5], 1));
    frame.pointed_at = Some(Pos::new(500, 0));
    assert_eq!(marks(&stamps(&game, &frame), Mark::Chevron).len(), 2 * 2 * 60);
}

#[test]
fn play_needs_few_textures() {
    let (mut game, mut textures) = (played(showcase().remove(0), 0), HashSet::new());
    let mut frame = Frame::new(screen());
    for _ in 0..1800 {
        game.step(&Input::NONE, &mut ());
        frame.time += std::time::Duration::from_millis(17);
        textures
            .extend(stamps(&game, &frame).iter().map(|(_, it)| (it.subject, it.quad(46).texture)));
    }
    assert!(textures.len() < 350, "{} textures", textures.len());
}
