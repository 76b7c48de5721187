//! Ordinary moves, and who makes them first.

use tile_core::{
    ActorKind::{Ball, Blob, Fireball, Tank, Walker},
    Death, Outcome, Tile,
};

use crate::run::both;

#[test]
fn a_step_is_instant_under_ms_and_gradual_under_lynx() {
    let [ms, lynx] = both("Four Frames");
    assert_eq!((ms.chip(), ms.attempt.player().distance), ((3, 3), 0));
    assert_eq!((lynx.chip(), lynx.attempt.player().distance), ((3, 3), 4));
}

#[test]
fn a_bump_costs_a_turn_under_ms_and_a_tick_under_lynx() {
    let [ms, lynx] = both("Second Try");
    assert_eq!([ms.chip(), lynx.chip()], [(1, 3), (2, 3)]);
}

#[test]
fn under_lynx_boots_turn_a_monster_away_until_the_step_ends() {
    let [ms, lynx] = both("Finders Keepers");
    assert_eq!([ms.outcome(), lynx.outcome()], [Some(Outcome::Lost(Death::Collided)), None]);
    assert_eq!((lynx.chip(), lynx.all(Fireball)), ((8, 1), vec![(5, 1)]));
}

#[test]
fn only_under_lynx_do_walkers_and_blobs_try_walls() {
    let [ms, lynx] = both("Dawdlers");
    for (kind, pace) in [(Walker, 4), (Blob, 8)] {
        assert_eq!(ms.pauses(kind).into_iter().max(), Some(pace), "{kind}");
        assert!(lynx.pauses(kind).into_iter().max() > Some(pace), "{kind}");
    }
}

#[test]
fn a_contested_square_goes_by_the_list_under_ms_and_by_the_map_under_lynx() {
    let [ms, lynx] = both("Pecking Order");
    assert_eq!(ms.all(Tank), [(5, 3), (6, 3)]);
    assert_eq!(lynx.all(Tank), [(4, 3), (5, 3)]);
}

#[test]
fn under_lynx_all_monsters_look_before_any_moves() {
    let [ms, lynx] = both("Nose to Tail");
    assert_eq!(ms.all(Ball), [(6, 3), (7, 3)]);
    assert_eq!(lynx.all(Ball), [(1, 3), (8, 3)]);
}

#[test]
fn under_ms_a_toggle_wall_that_starts_under_a_block_is_dead() {
    let [ms, lynx] = both("Under the Block");
    assert_eq!([ms.tile((2, 2)), lynx.tile((2, 2))], [Tile::TOGGLE_OPEN, Tile::TOGGLE_CLOSED]);
}
