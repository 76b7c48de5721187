//! Who may enter and leave what.

use tile_core::{
    ActorKind::{Ball, Block, Bug, Fireball},
    Tile,
};

use crate::run::{Demonstration, both};

#[test]
fn a_ball_burns_under_ms_and_avoids_fire_under_lynx() {
    let [ms, lynx] = both("Playing with Fire");
    assert_eq!([ms.all(Ball).len(), lynx.all(Ball).len()], [0, 1]);
    for run in [ms, lynx] {
        let enters_fire = |kind| run.steps(kind).iter().any(|&(_, (_, y))| y == 4);
        assert_eq!([Bug, Fireball].map(enters_fire), [false, true]);
    }
}

#[test]
fn under_lynx_a_hint_stops_monsters_and_blocks() {
    let [ms, lynx] = both("No Peeking");
    assert_eq!([ms.all(Ball), ms.all(Block)], [[(6, 1)], [(5, 4)]]);
    assert_eq!([lynx.all(Ball), lynx.all(Block)], [[(3, 1)], [(4, 4)]]);
}

#[test]
fn under_lynx_boots_and_the_exit_stop_blocks() {
    let [ms, lynx] = both("Doormat");
    assert_eq!(ms.all(Block), [(3, 1), (3, 3)]);
    assert_eq!(lynx.all(Block), [(2, 1), (2, 3)]);
}

#[test]
fn only_under_lynx_do_monsters_enter_random_force_floors() {
    let farthest = both("Members Only")
        .map(|run| run.steps(Ball).into_iter().map(|(_, (x, _))| x).max().unwrap());
    assert_eq!(farthest, [4, 8]);
}

#[test]
fn under_lynx_yellow_and_green_keys_stop_monsters_and_blue_keys_are_destroyed() {
    let [ms, lynx] = both("Key Workers");
    assert_eq!(ms.all(Ball), [(1, 4), (3, 4), (5, 4), (7, 4)]);
    assert_eq!(lynx.all(Ball), [(1, 1), (3, 1), (5, 5), (7, 5)]);
    let keys = [ms, lynx].map(|run| [run.tile((5, 3)), run.tile((7, 3))]);
    assert_eq!(keys, [[Tile::RED_KEY, Tile::BLUE_KEY], [Tile::RED_KEY, Tile::FLOOR]]);
}

#[test]
fn only_under_ms_does_a_skater_leave_a_corner_through_its_wall() {
    let [ms, lynx] = both("Cutting Corners");
    assert_eq!([ms.chip(), lynx.chip()], [(5, 2), (4, 2)]);
    let [ms, _] = Demonstration::of("Cutting Corners").with_keys("RRRRL").both();
    assert_eq!(ms.chip(), (5, 2), "the wall holds from outside");
}

#[test]
fn only_under_ms_is_a_block_pushed_out_through_a_corner() {
    let [ms, lynx] = both("Corner Kick");
    assert_eq!([ms.all(Block), lynx.all(Block)], [[(5, 3)], [(4, 3)]]);
}
