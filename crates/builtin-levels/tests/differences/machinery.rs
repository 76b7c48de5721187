//! Traps and clone machines.

use tile_core::{
    ActorKind::{Ball, Blob, Block, Bug, Fireball},
    Cue, Tile,
};

use crate::run::{Demonstration, both};

#[test]
fn a_freed_bug_follows_the_monster_before_it_under_ms_and_its_nose_under_lynx() {
    let [ms, lynx] = both("Follow the Leader");
    assert_eq!([ms.steps(Bug)[0].1, lynx.steps(Bug)[0].1], [(6, 7), (5, 6)]);
    let rolling_back = Demonstration::of("Follow the Leader").with_keys("_________R_-").both();
    assert_eq!(rolling_back.map(|run| run.steps(Bug)[0].1), [(4, 7), (5, 6)]);
}

#[test]
fn a_cloned_blob_leaves_by_any_side_under_ms_and_forwards_under_lynx() {
    let [ms, lynx] = Demonstration::of("Any Way Out")
        .by_chance(|run| run.all(Blob).into_iter().find(|&place| place != (5, 3)).unwrap());
    assert_eq!(ms, [(4, 3), (5, 2), (5, 4), (6, 3)]);
    assert_eq!(lynx, [(5, 2)]);
}

#[test]
fn a_brown_button_unlocks_a_trap_under_ms_and_empties_it_under_lynx() {
    let [ms, lynx] = both("Sprung");
    assert_eq!([ms.chip(), lynx.chip()], [(4, 4), (5, 4)]);
    let [ms, _] = Demonstration::of("Sprung").with_keys("R_____L").both();
    assert_eq!((ms.chip(), ms.tile((6, 1))), ((3, 4), Tile::BROWN_BUTTON));
    let [_, lynx] = Demonstration::of("Sprung").with_keys("RL____").both();
    assert_eq!(lynx.chip(), (3, 4), "he turned round in the trap");
}

#[test]
fn only_under_lynx_does_a_pushed_block_leave_a_trap_by_itself() {
    let [ms, lynx] = both("Jack in the Box");
    assert_eq!((ms.all(Block), ms.tile((6, 2))), (vec![(3, 3), (5, 2)], Tile::WATER));
    assert_eq!((lynx.all(Block), lynx.tile((6, 2))), (vec![(3, 3)], Tile::DIRT));
}

#[test]
fn a_clone_waits_for_its_turn_under_ms_and_leaves_at_once_under_lynx() {
    let [ms, lynx] = both("Fresh Off the Press");
    assert_eq!((ms.heard(Cue::Button), ms.all(Fireball)), (vec![0], vec![(2, 1)]));
    assert_eq!((lynx.heard(Cue::Button), lynx.all(Fireball)), (vec![3], vec![(2, 1), (3, 1)]));
    let [ms, _] = Demonstration::of("Fresh Off the Press").with_keys("R-").both();
    assert_eq!(ms.all(Fireball), [(2, 1), (3, 1)]);
}

#[test]
fn only_under_ms_does_a_blocked_clone_come_out_later() {
    let [ms, lynx] = both("Held at the Gate");
    assert_eq!([ms.all(Ball).len(), lynx.all(Ball).len()], [2, 1]);
    let [ms, _] = Demonstration::of("Held at the Gate").with_keys("R___").both();
    assert_eq!((ms.all(Ball).len(), ms.tile((3, 1))), (1, Tile::TOGGLE_CLOSED));
}
