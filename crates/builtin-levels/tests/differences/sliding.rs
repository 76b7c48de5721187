//! Ice, force floors and teleports.

use tile_core::ActorKind::{Ball, Blob, Chip, Teeth};

use crate::run::{Demonstration, both};

#[test]
fn a_step_on_a_force_floor_adds_to_the_push_under_ms_and_replaces_it_under_lynx() {
    let [ms, lynx] = both("Sidestep");
    assert_eq!(ms.steps(Chip), [(2, (3, 2)), (4, (4, 3)), (6, (5, 4))]);
    assert_eq!(lynx.steps(Chip), [(2, (3, 1)), (4, (3, 2)), (6, (4, 2))]);
}

#[test]
fn only_ms_gives_a_boost() {
    let [ms, lynx] = both("Boost");
    assert_eq!(ms.steps(Chip)[2..], [(6, (6, 3)), (8, (7, 3))]);
    assert_eq!(lynx.steps(Chip)[2..], [(6, (5, 3))]);
    let [ms, lynx] = Demonstration::of("Boost").with_keys("rrrrrrrrrrrr").both();
    assert_eq!([ms.outcome().is_some(), lynx.outcome().is_some()], [false, true]);
}

#[test]
fn teleports_are_quick_only_under_ms() {
    let [ms, lynx] = both("Express Delivery");
    assert_eq!([ms.chip(), lynx.chip()], [(8, 3), (7, 3)]);
}

#[test]
fn under_ms_a_monster_slides_in_the_tick_that_it_steps_on_ice() {
    let [ms, lynx] = both("Flying Start");
    assert_eq!(ms.steps(Ball), [(4, (3, 3)), (8, (5, 3)), (12, (7, 3))]);
    assert_eq!(lynx.steps(Ball), [(2, (3, 3)), (6, (4, 3)), (8, (5, 3)), (12, (6, 3))]);
}

#[test]
fn under_lynx_blobs_slide_at_half_speed_and_teeth_do_not() {
    let paces = both("Slow Coach").map(|run| [Blob, Teeth].map(|kind| run.pauses(kind)[1]));
    assert_eq!(paces, [[2, 2], [4, 2]]);
}

#[test]
fn only_under_ms_can_chip_step_against_a_force_floor() {
    let [ms, lynx] = both("Upstream");
    assert_eq!([ms.chip(), lynx.chip()], [(5, 1), (5, 3)]);
}

#[test]
fn random_force_floors_go_by_chance_under_ms_and_clockwise_under_lynx() {
    let [ms, lynx] = Demonstration::of("Roundabout").by_chance(|run| {
        let places = run.steps(Chip).into_iter().map(|(_, place)| place);
        places.filter(|&place| place != (5, 3)).collect::<Vec<_>>()
    });
    assert!(ms.len() > 8);
    assert_eq!(lynx, [[(6, 3), (5, 4), (4, 3), (5, 2), (6, 3)]]);
}

#[test]
fn only_ms_has_slide_delay() {
    let [ms, lynx] = both("Slide Delay");
    assert_eq!(ms.all(Ball), [(4, 3), (5, 4)]);
    assert_eq!(lynx.all(Ball), [(6, 3), (6, 4)]);
}
