use std::time::Duration;

use chickens_play::{Flyby, Viewpoint};
use chickens_sim::{Draft, FlybyPoint, Pos, Scrolling, Size};
use glam::Vec2;

/// Exactly 40 pixels to a block on one screen and its margin.
const FRAME: Vec2 = Vec2::new(820.0, 540.0);

fn view(width: u16, height: u16, scrolling: Scrolling) -> Viewpoint {
    let mut level = Draft::default();
    level.grid.resize(Size::new(width, height).unwrap());
    level.scrolling = scrolling;
    let mut view = Viewpoint::new(&level, Vec2::ZERO);
    view.set_frame(FRAME);
    view
}

#[test]
fn a_level_scrolls_only_the_ways_that_it_says() {
    let moved = |mut view: Viewpoint| {
        let before = view.centre();
        view.scroll(Vec2::splat(3.0));
        (view.zoom(), view.centre() - before)
    };
    assert_eq!(moved(view(20, 13, Scrolling::None)), (40, Vec2::ZERO));
    assert_eq!(moved(view(40, 13, Scrolling::None)), (20, Vec2::ZERO));
    assert_eq!(moved(view(60, 13, Scrolling::Horizontal)), (40, Vec2::new(3.0, 0.0)));
    assert_eq!(moved(view(20, 60, Scrolling::Vertical)), (40, Vec2::new(0.0, 3.0)));
    assert_eq!(moved(view(1024, 1024, Scrolling::Both)), (40, Vec2::splat(3.0)));
}

#[test]
fn zooming_keeps_its_pivot_still_and_stops_at_its_limits() {
    let mut view = view(1024, 1024, Scrolling::Both);
    view.look_at(Vec2::splat(100.0));
    view.magnify(2.0, Vec2::new(104.0, 100.0));
    assert_eq!((view.zoom(), view.centre()), (80, Vec2::new(102.0, 100.0)));
    view.magnify(100.0, view.centre());
    assert_eq!(view.zoom(), 160);
    view.magnify(0.001, view.centre());
    assert_eq!(view.zoom(), 12);
}

#[test]
fn following_the_cursor_moves_the_view_only_near_its_edge() {
    let mut view = view(100, 100, Scrolling::Both);
    view.look_at(Vec2::splat(50.0));
    view.bring_into_view(Vec2::new(55.0, 47.0));
    assert_eq!(view.centre(), Vec2::splat(50.0));
    view.bring_into_view(Vec2::new(60.0, 50.0));
    assert_eq!(view.centre(), Vec2::new(51.25, 50.0));
}

#[test]
fn a_flyby_visits_its_points_and_ends_at_the_start() {
    let (mut level, start) = (Draft::default(), Pos::new(1, 2));
    assert!(Flyby::new(&level, start).is_none());
    level.flyby.push(FlybyPoint { at: Pos::new(15, 9), caption: "Ducks!".parse().unwrap() });
    let mut flyby = Flyby::new(&level, start).unwrap();
    let mut skipped = flyby.clone();
    assert_eq!(flyby.place(), Vec2::new(1.0, 2.0));
    flyby.advance(Duration::from_secs(2));
    assert_eq!((flyby.place(), flyby.caption()), (Vec2::new(15.0, 9.0), "Ducks!"));
    flyby.advance(Duration::from_secs(2));
    assert!(!flyby.is_over());
    flyby.advance(Duration::from_secs(1));
    skipped.skip();
    for ended in [flyby, skipped] {
        assert_eq!((ended.is_over(), ended.place()), (true, Vec2::new(1.0, 2.0)));
    }
}
