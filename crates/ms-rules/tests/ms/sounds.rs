//! Sound cues (M16.3, M17.1).

use testkit::scenario::at;
use tile_core::{
    Cue::{self, Bomb, Bump, Button, Chip, Death, Door, Item, LowTime, Socket, Splash, Teleport},
    Direction::{East, West},
    Event, Input,
};

use crate::Scene;

/// A level of one row, in which `x` is the tile of this name and `o` is a ball.
fn row(map: &str, x: &str) -> Scene {
    Scene::new(&format!("legend: x = {x} \n legend: o = ball east \n map: \n {map}"))
}

fn heard(scene: &Scene) -> Vec<Cue> {
    let cues = scene.events.iter().filter_map(|event| match event {
        Event::Sound(cue, _) => Some(*cue),
        _ => None,
    });
    cues.collect()
}

#[test]
fn what_chip_enters() {
    let cases: [(&str, &[Cue]); _] = [
        ("wall", &[Bump]),
        ("real blue wall", &[Bump]),
        ("computer chip", &[Chip]),
        ("red key", &[Item]),
        ("skates", &[Item]),
        ("thief", &[Cue::Thief]),
        ("socket", &[Socket]),
        ("teleport", &[Teleport]),
        ("red button", &[Button]),
        ("brown button", &[Button]),
        ("blue button", &[Button]),
        ("bomb", &[Bomb, Death]),
        ("water", &[Death]),
        ("fire", &[Death]),
        ("bug north", &[Death]),
        ("exit", &[Cue::Win]),
        ("green button", &[]),
        ("dirt", &[]),
        ("fake blue wall", &[]),
        ("pop-up wall", &[]),
        ("trap", &[]),
        ("ice", &[]),
        ("force floor east", &[]),
        ("block", &[]),
    ];
    for (entered, cues) in cases {
        assert_eq!(heard(row("@x", entered).step(East)), cues, "{entered}");
    }
    assert_eq!(heard(row("@rx", "red door").walk(&[East]).step(East)), [Door]);
}

#[test]
fn what_a_pushed_block_enters() {
    let cases: [(&str, &[Cue]); _] = [
        ("water", &[Splash]),
        ("bomb", &[Bomb]),
        // Once as it lands, and once as the waiting press takes effect.
        ("blue button", &[Button, Button]),
        ("green button", &[]),
        ("teleport", &[]),
        ("fire", &[]),
    ];
    for (entered, cues) in cases {
        assert_eq!(heard(row("@Ox", entered).step(East)), cues, "{entered}");
    }
}

#[test]
fn what_a_monster_enters() {
    let cases: [(&str, &[Cue]); _] = [
        ("bomb", &[Bomb]),
        ("brown button", &[Button]),
        ("water", &[]),
        ("fire", &[]),
        ("teleport", &[]),
        ("wall", &[]),
    ];
    for (entered, cues) in cases {
        assert_eq!(heard(row("@#ox", entered).wait(5)), cues, "{entered}");
    }
}

#[test]
fn a_cue_is_raised_where_it_happens_and_does_not_carry_over() {
    let mut scene = row("@#ox", "bomb");
    assert_eq!(scene.wait(5).events, [Event::Sound(Bomb, at(3, 0))]);
    assert_eq!(scene.wait(1).events, []);
}

#[test]
fn a_blocked_slide_bumps() {
    let mut scene = row("@>x", "wall");
    assert_eq!(heard(scene.step(East).wait(2)), [Bump]);
}

#[test]
fn an_inert_teleport_is_silent() {
    let mut scene = row("@x", "block / teleport");
    scene.walk(&[East, East]);
    assert_eq!(heard(scene.step(West)), []);
}

#[test]
fn each_of_the_last_15_seconds_warns_and_time_out_replaces_the_losing_sound() {
    for (limit, first_warning) in [(17, 40), (15, 0), (2, 0)] {
        let mut scene = Scene::new(&format!("time: {limit} \n map: \n @"));
        let mut cues = Vec::new();
        for tick in 0..400 {
            cues.extend(heard(scene.step(Input::Keep)).into_iter().map(|cue| (tick, cue)));
        }
        let warnings = (first_warning..20 * limit).step_by(20).map(|tick| (tick, LowTime));
        assert_eq!(cues, warnings.chain([(20 * limit, Cue::TimeOut)]).collect::<Vec<_>>());
    }
}
