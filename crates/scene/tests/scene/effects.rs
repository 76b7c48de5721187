use std::time::Duration;

use art::chickens::{Mark, Sprite};
use chickens_sim::{Game, Happening, Input};
use core_sim::Simulation;
use scene::{
    Stamp, Subject,
    chickens::{Frame, Scene},
};

use crate::support::{draft, marks, played, screen, stamps};

/// The game and its scene, just after the first fight.
fn fought(map: &str) -> (Game, Scene) {
    let text = format!(":{map}\nS = supply stock 1\nW = supply wild-duck stock 1");
    let mut game = played(draft(&text), 0);
    let mut scene = Scene::new(game.level());
    for _ in 0..600 {
        let mut events = Vec::new();
        game.step(&Input::NONE, &mut events);
        scene.observe(&game, &events, screen());
        if events.iter().any(|event| matches!(event.what, Happening::Fought { .. })) {
            return (game, scene);
        }
    }
    panic!("no fight");
}

fn sprites(game: &Game, scene: &Scene, is_wanted: impl Fn(Sprite) -> bool) -> Vec<Stamp> {
    let stamps = scene.stamps(game, &Frame::new(screen())).into_iter().map(|(_, stamp)| stamp);
    stamps
        .filter(|it| matches!(it.subject, Subject::Chickens(sprite, ..) if is_wanted(sprite)))
        .collect()
}

fn is_plucked(sprite: Sprite) -> bool {
    matches!(sprite, Sprite::Plucked(_))
}

#[test]
fn equals_end_in_feathers_which_settle_or_are_cleared() {
    let (game, mut scene) = fought("S-+-+-+-W");
    let feathers = |scene: &Scene| sprites(&game, scene, |sprite| sprite == Sprite::Feather).len();
    assert_eq!((feathers(&scene), sprites(&game, &scene, is_plucked).len()), (18, 0));
    let mut cleared = scene.clone();
    cleared.clear();
    scene.advance(Duration::from_secs(2));
    assert_eq!((feathers(&scene), feathers(&cleared)), (0, 0));
}

#[test]
fn the_loser_is_punched_off_the_screen_the_way_that_the_victor_was_going() {
    for (map, way) in [("S-$-+-+-+-W", 1.0), ("S-+-+-+-$-W", -1.0)] {
        let (game, mut scene) = fought(map);
        let mut last = sprites(&game, &scene, is_plucked)[0].place;
        scene.advance(Duration::from_millis(20));
        while let [loser] = sprites(&game, &scene, is_plucked)[..] {
            assert!((loser.place.x - last.x) * way > 0.0 && loser.tint[3] > 0.99);
            last = loser.place;
            scene.advance(Duration::from_millis(20));
        }
        assert!(!(-1.5..20.5).contains(&last.x), "it vanished at {last:?}");
    }
}

#[test]
fn superfowl_shine_and_sterile_fowl_pulse() {
    let hen = |item: char, millis| {
        let game = played(draft(&format!(":S-{item}-+-+-x\nS = supply stock 1")), 80);
        let mut frame = Frame::new(screen());
        frame.time = Duration::from_millis(millis);
        let stamps = stamps(&game, &frame);
        let body = stamps.iter().find(|(key, _)| key.object().is_some()).unwrap().1;
        (marks(&stamps, Mark::Shine).len(), body.tint[1] < 0.5)
    };
    assert_eq!([hen('+', 0), hen('+', 400), hen('$', 400)], [(0, false), (0, false), (1, false)]);
    assert_eq!([hen('!', 0), hen('!', 400)], [(0, false), (0, true)]);
}
