//! Splashes, blocked teleports, tanks, chance and sounds.

use tile_core::{
    ActorKind::{Ball, Blob, Chip, Fireball, Tank, Walker},
    Cue,
};

use crate::run::{Demonstration, both};

#[test]
fn under_lynx_chip_waits_for_a_splash_or_a_blast() {
    let [ms, lynx] = both("Making a Splash");
    assert_eq!([ms.chip(), lynx.chip()], [(5, 2), (3, 2)]);
    let bomb = Demonstration::of("Making a Splash").with_keys("R___RRRDDLllllllllllllllll");
    let waits = bomb.both().map(|run| {
        let onto_bomb = run.steps(Chip).into_iter().find(|&(_, place)| place == (4, 4));
        onto_bomb.unwrap().0 - run.heard(Cue::Bomb)[0]
    });
    assert_eq!(waits, [4, 12]);
}

#[test]
fn a_blocked_teleport_holds_a_monster_under_ms_and_is_floor_under_lynx() {
    let [ms, lynx] = both("Dead End");
    assert_eq!([ms.all(Ball), lynx.all(Ball)], [[(5, 1)], [(3, 1)]]);
    let [ms, _] = Demonstration::of("Dead End").with_keys("_____RR_").both();
    assert!(ms.all(Ball)[0] > (5, 1), "it goes on when the gate opens");
}

#[test]
fn a_blocked_teleport_returns_chip_under_ms_and_keeps_him_under_lynx() {
    let [ms, lynx] = both("No Way Back");
    assert_eq!([ms.chip(), lynx.chip()], [(3, 3), (5, 3)]);
}

#[test]
fn under_lynx_a_tank_in_mid_move_ignores_the_blue_button() {
    let [ms, lynx] = both("About Turn");
    assert_eq!([ms.all(Tank), lynx.all(Tank)], [[(1, 1)], [(8, 1)]]);
    let [_, on_the_beat] = Demonstration::of("About Turn").with_keys("_R__").both();
    assert_eq!(on_the_beat.all(Tank), [(3, 1)]);
}

#[test]
fn under_lynx_walkers_repeat_themselves_and_blobs_do_not() {
    let varies = |kind| {
        let paths = Demonstration::of("Creatures of Habit").by_chance(|run| run.steps(kind));
        paths.map(|paths| paths.len() > 1)
    };
    assert_eq!([varies(Walker), varies(Blob)], [[true, false], [true, true]]);
}

#[test]
fn only_under_lynx_is_a_drowning_monster_heard() {
    let [ms, lynx] = both("Quiet Waters");
    assert_eq!([ms.heard(Cue::Splash).len(), lynx.heard(Cue::Splash).len()], [0, 1]);
    assert_eq!([ms.all(Fireball), lynx.all(Fireball)], [[(2, 1)]; 2], "both clones drowned");
}

#[test]
fn only_under_ms_does_the_button_of_a_blocked_machine_click() {
    let [ms, lynx] = both("Dud Button");
    assert_eq!([ms.heard(Cue::Button).len(), lynx.heard(Cue::Button).len()], [1, 0]);
    assert_eq!([ms.chip(), lynx.chip()], [(4, 4); 2]);
}
