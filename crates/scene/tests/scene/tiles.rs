use art::tiles::Sprite;
use scene::{
    Point, Subject, View,
    tiles::{Frame, Scene, picture},
};
use testkit::scenario::level;
use tile_core::{ActorKind, Direction, Ruleset, Start};
use tile_play::Attempt;

fn attempt(ruleset: Ruleset, text: &str) -> Attempt {
    Attempt::new(&level(text), ruleset, Start::default()).unwrap()
}

#[test]
fn a_block_at_rest_gives_away_nothing_of_what_it_hides() {
    for ruleset in Ruleset::ALL {
        let drawn = |tiles: &str| {
            picture(&attempt(ruleset, &format!("legend: k = {tiles}\nmap:\n@k")), 640, 640)
        };
        assert!(drawn("block / fire") == drawn("block"), "{ruleset}");
        assert!(drawn("fire") != drawn("floor"), "{ruleset}");
    }
}

#[test]
fn only_lynx_moves_are_smoothed() {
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
