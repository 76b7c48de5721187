//! The consequences listed in L17, in its order.

use core_sim::Status;
use tile_core::{
    ActorKind::{Ball, Block, Bug, Chip, Fireball, Glider, Paramecium, Tank},
    Death,
    Direction::{East, North, South, West},
    EffectKind::{Burst, Splash},
    Outcome,
};

use crate::support::{Board, normal};

#[test]
fn the_higher_slot_gets_a_contested_cell() {
    let mut play = normal(
        "legend: 1 = glider east
         legend: 2 = ball west
         map:
           @1.2",
    );
    play.wait(1);
    assert_eq!(play.only(Ball), ((2, 0), West, 6));
    assert_eq!(play.only(Glider), ((1, 0), East, 0));
}

#[test]
fn an_enclosed_monster_turns_round_on_every_tick() {
    for kind in [Glider, Fireball, Bug, Paramecium, Ball] {
        let mut play = normal(&format!(
            "legend: 1 = {kind} north
             map:
               @#.
               #1#
               .#."
        ));
        for facing in [South, North, South] {
            assert_eq!(play.wait(1).only(kind), ((1, 1), facing, 0), "{kind}");
        }
    }
}

#[test]
fn a_monster_with_no_way_out_takes_its_last_if_that_is_vacated() {
    let mut play = normal(
        "legend: 1 = ball west
         legend: 2 = tank east
         map:
           @#12.",
    );
    assert_eq!(play.wait(1).only(Ball), ((3, 0), East, 6));
}

#[test]
fn a_look_wipes_an_effect_though_the_monster_never_enters() {
    // On tick 4 the ball looks at the tank's splash, but the trap throws Chip at it first.
    let mut play = normal(
        "legend: 1 = ball east
         legend: 2 = tank west
         legend: 3 = block / brown button
         trap: 0,3 -> 1,1
         map:
           #@##
           #T##
           1.~2
           3###",
    );
    play.wait(1).step(South).wait(2);
    assert_eq!(play.effects_at(2, 2), [Splash]);
    play.wait(1);
    assert_eq!(play.effects_at(1, 2), [Burst]);
    assert_eq!(play.effects_at(2, 2), []);
}

#[test]
fn a_pushed_block_loses_its_target_to_a_higher_slot_and_chip_fails_too() {
    let mut play = normal(
        "legend: 1 = tank north
         map:
           @O.
           ..1",
    );
    play.step(East);
    assert_eq!(play.only(Tank), ((2, 0), North, 6));
    assert_eq!(play.only(Block), ((1, 0), East, 0));
    assert_eq!(play.only(Chip), ((0, 0), East, 0));
}

#[test]
fn a_block_that_chip_slides_into_launches_within_his_test() {
    let mut play = normal("map:\n@_O.");
    play.step(East).wait(2);
    assert_eq!(play.only(Block), ((3, 0), East, 6));
    assert_eq!(play.only(Chip), ((2, 0), East, 6));
}

#[test]
fn a_block_on_ice_or_a_force_floor_can_be_pushed_sideways() {
    for terrain in ["ice", "force floor north"] {
        let mut play = normal(&format!(
            "legend: 1 = block / {terrain}
             map:
               .#.
               @1.
               .#."
        ));
        assert_eq!(play.wait(3).step(East).only(Block), ((2, 1), East, 6), "{terrain}");
    }
}

#[test]
fn a_released_actor_gets_two_advances_only_from_a_higher_slot() {
    for (holder, button, wire) in [("clone machine", 'c', "cloner"), ("trap", 'n', "trap")] {
        let legend = format!("legend: 1 = glider east / {holder}\nlegend: 2 = tank east");
        let below = format!("{legend}\n{wire}: 1,2 -> 0,1\nmap:\n@\n1..\n2{button}#");
        let above = format!("{legend}\n{wire}: 1,1 -> 0,2\nmap:\n@\n2{button}#\n1..");
        for (map, distance) in [(below, 4), (above, 6)] {
            let freed = normal(&map).wait(4).all(Glider)[0];
            assert_eq!((freed.cell.x(), freed.distance), (1, distance), "{map}");
        }
    }
}

#[test]
fn later_draws_can_turn_a_random_force_floor_against_an_actor() {
    // On tick 1 the blocks draw east, south and west, from the right.
    let mut play = normal(
        "legend: 1 = block / random force floor
         map:
           @......
           .1.1.1.",
    );
    let blocks = play.wait(2).all(Block);
    let moves: Vec<_> = blocks.iter().map(|block| (block.facing, block.distance)).collect();
    assert_eq!(moves, [(Some(West), 6), (Some(South), 6), (Some(East), 0)]);
}

#[test]
fn on_tick_0_monsters_pick_as_on_floor_but_bounce_on_ice() {
    let mut play = normal(
        "legend: 1 = bug north / ice
         legend: 2 = glider east / force floor south
         legend: 3 = tank north / ice
         map:
           @.....#
           .1.2..3",
    );
    play.wait(1);
    assert_eq!(play.only(Bug), ((0, 1), West, 6));
    assert_eq!(play.only(Glider), ((4, 1), East, 6));
    assert_eq!(play.only(Tank), ((6, 1), South, 0));
}

#[test]
fn chip_sliding_into_a_splash_bounces_back() {
    let mut play = normal(
        "legend: 1 = tank west
         map:
           @_~1",
    );
    play.wait(4).step(East).wait(2);
    assert_eq!(play.effects_at(2, 0), [Splash]);
    assert_eq!(play.only(Chip), ((1, 0), West, 0));
}

#[test]
fn chip_cannot_walk_on_a_monsters_heels() {
    let mut play = normal(
        "legend: 1 = tank east
         map:
           @1..",
    );
    play.step(East);
    assert_eq!(play.status(), Status::Decided(Outcome::Lost(Death::Collided)));
    assert_eq!([play.effects_at(0, 0), play.effects_at(1, 0)], [[Burst], [Burst]]);
}

#[test]
fn chip_can_slide_on_a_monsters_heels() {
    // The tank launches on tick 4 out of the cell that Chip then slides into.
    let mut play = normal(
        "legend: 1 = tank south
         map:
           ...1
           @__.",
    );
    play.step(East).wait(4);
    assert_eq!(play.only(Tank), ((3, 2), South, 6));
    assert_eq!(play.only(Chip), ((3, 1), East, 6));
}

#[test]
fn a_blue_button_pressed_as_a_tank_arrives_reverses_it() {
    for map in ["@\n1.#\n2u#", "@\n2u#\n1.#"] {
        let mut play =
            normal(&format!("legend: 1 = tank east\nlegend: 2 = ball east\nmap:\n{map}"));
        let ((x, _), facing, distance) = play.wait(5).only(Tank);
        assert_eq!((x, facing, distance), (0, West, 6), "{map}");
    }
}
