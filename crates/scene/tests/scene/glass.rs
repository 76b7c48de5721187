use std::collections::{HashMap, HashSet};

use art::chickens::Mark;
use chickens_sim::{Input, Rect};
use core_sim::Simulation;
use scene::{Point, Subject, View, chickens::Frame};

use crate::support::{draft, grey, marks, painted, played, screen, showcase, stamps};

const EGG_UNDER: &str = "at 0,1 = egg-supply e\nat 1,1 = ";
const STACK: &str = "pipe n-s over pipe ne-sw over pipe nw-se over pipe w-e";

#[test]
fn an_egg_in_the_bottom_layer_is_drawn_before_all_four_pipes() {
    let game = played(draft(&format!("{EGG_UNDER}{STACK}")), 21);
    let stamps = stamps(&game, &Frame::new(screen()));
    let is_shell = |subject| matches!(subject, Subject::Chickens(..));
    let egg = stamps.iter().find(|(key, it)| key.object().is_some() && is_shell(it.subject));
    let egg = egg.unwrap().1;
    let glass = stamps.iter().filter(|(_, it)| matches!(it.subject, Subject::Glass(_)));
    let depths: Vec<_> =
        glass.filter(|(_, it)| it.place == egg.place).map(|it| it.1.depth).collect();
    assert_eq!(depths.len(), 4);
    assert!(egg.depth < depths[0] && depths.is_sorted_by(|under, over| under < over));
}

#[test]
fn an_egg_shows_dimly_through_three_layers() {
    let frame = Frame::new(View::around(Point::new(1.0, 1.0), [20, 20], 100));
    let brightness = |pipes: &str, ticks| {
        let picture = painted(&played(draft(&format!("{EGG_UNDER}{pipes}")), ticks), &frame);
        picture.pixels().iter().map(|&pixel| u32::from(grey(pixel))).sum::<u32>() / 400
    };
    let (open, under, gone) =
        (brightness("pipe w-e", 21), brightness(STACK, 21), brightness(STACK, 45));
    assert!(4 * under < 3 * open && under > gone + 25, "{open}, {under} and {gone}");
}

#[test]
fn diagonals_cross_in_the_stored_order_whatever_their_layers() {
    let frame = Frame::new(View::around(Point::new(0.5, 0.5), [100, 100], 100));
    for (order, is_red_on_top) in [("falling", true), ("rising", false)] {
        for raised in 0..16 {
            let under = |n: u8| if raised >> n & 1 == 1 { "over pipe n-s colour 3" } else { "" };
            let [a, b, c, d] = [0, 1, 2, 3].map(under);
            let level = draft(&format!(
                "colour 1 ff0000\ncolour 2 0000ff\ncolour 3 000000\ncrossing 0,0 {order}
                 at 0,0 = pipe nw-se colour 1 {a}\nat 1,1 = pipe nw-se colour 1 {b}
                 at 1,0 = pipe ne-sw colour 2 {c}\nat 0,1 = pipe ne-sw colour 2 {d}"
            ));
            let picture = painted(&played(level, 0), &frame);
            // The walls cross on the edges of the four blocks: look on both sides of each.
            for (a, b) in [(13, 49), (13, 50), (86, 49), (86, 50)] {
                for [red, _, blue, _] in [picture.pixel(a, b), picture.pixel(b, a)] {
                    assert_eq!(red > blue, is_red_on_top, "{order}, {raised:04b}, at {a} and {b}");
                }
            }
        }
    }
}

#[test]
fn fowl_cross_in_the_order_of_their_diagonals() {
    for (order, is_on_top) in [("falling", true), ("rising", false)] {
        let level = draft(&format!(
            "crossing 0,0 {order}\nat 0,0 = supply stock 1 se\nat 1,1 = pipe nw-se
             at 1,0 = pipe ne-sw over pipe n-s\nat 0,1 = pipe ne-sw"
        ));
        let stamps = stamps(&played(level, 21), &Frame::new(screen()));
        let hen = stamps.iter().find(|(key, _)| key.object().is_some()).unwrap().1;
        for place in [Point::new(1.0, 0.0), Point::new(0.0, 1.0)] {
            let glass = stamps.iter().filter(|(_, it)| it.place == place).map(|it| it.1.depth);
            assert_eq!(hen.depth > glass.fold(f32::MIN, f32::max), is_on_top, "{order}");
        }
    }
}

#[test]
fn a_flap_opens_only_for_what_comes_from_behind_it() {
    let turn = |joined: &str, ticks| {
        let level =
            draft(&format!(":S-f-x\n:  |\n:. x\nS = supply stock 1\nf = fixed to {joined}"));
        marks(&stamps(&played(level, ticks), &Frame::new(screen())), Mark::Flap)[0].turn
    };
    assert!((turn("e", 41) - turn("e", 0)).abs() > 0.7);
    assert!((turn("w", 41) - turn("w", 0)).abs() < 1e-6);
}

#[test]
fn keys_are_unique_and_each_object_keeps_its_own() {
    for level in showcase() {
        let (mut game, mut bodies) = (played(level, 0), HashMap::new());
        let mut frame = Frame::new(screen());
        for tick in 0..700 {
            game.step(&Input::NONE, &mut ());
            frame.pointed_at = Some(chickens_sim::Pos::new(tick % 20, tick / 20 % 5));
            let stamps = stamps(&game, &frame);
            let keys: HashSet<_> = stamps.iter().map(|&(key, _)| key).collect();
            assert_eq!(keys.len(), stamps.len());
            assert!(stamps.iter().all(|(_, it)| (it.place.x + it.turn + it.depth).is_finite()));
            for object in game.objects(Rect::ALL) {
                let body =
                    stamps.iter().find(|(key, _)| key.object() == Some(object.id)).unwrap().0;
                assert_eq!(*bodies.entry(object.id).or_insert(body), body);
            }
        }
    }
}
