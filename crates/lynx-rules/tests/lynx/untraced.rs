//! Rules of play on which no trace depends. Those that need the engine's insides are unit tests.

use testkit::scenario::at;
use tile_core::{
    ActorKind::{Ball, Chip, Glider, Tank},
    Direction::{East, South, West},
    EffectKind::{Burst, Splash},
    Start, Tile, TileGame,
};

use crate::support::{Board, Play, level, normal};

/// L2.3.
#[test]
fn a_negative_chip_count_opens_the_socket() {
    let mut play = normal("chips: 65535\nmap:\n@$=");
    assert_eq!(play.game.chips_needed(), -1);
    play.walk(&[East, East]);
    assert_eq!(play.game.chips_needed(), -2);
    assert_eq!(play.only(Chip), ((2, 0), East, 0));
    assert_eq!(play.terrain(2, 0), Tile::FLOOR);
}

/// L3.1.
#[test]
fn void_can_be_left_but_not_entered() {
    let mut level = level("legend: 1 = tank east\nmap:\n@.\n1.");
    level.upper[at(1, 0)] = Tile::VOID;
    level.upper[at(2, 1)] = Tile::VOID;
    level.lower[at(0, 1)] = Tile::VOID;
    let mut play = Play::starting(&level, Start::default());
    play.walk(&[East, South]);
    assert_eq!(play.only(Chip), ((0, 0), South, 0));
    assert_eq!(play.only(Tank), ((1, 1), East, 0));
    assert_eq!(play.terrain(0, 1), Tile::VOID);
}

/// L10.2.
#[test]
fn a_second_leaver_replaces_the_first() {
    // In one tick the lowest button frees the glider, the tank follows it into the trap, and the
    // other four rush the tank through.
    let mut play = normal(
        "legend: 1 = glider east / trap
         legend: 2 = tank north
         legend: 3 = block / brown button
         trap: 0,0 -> 1,2
         trap: 1,0 -> 1,2
         trap: 2,0 -> 1,2
         trap: 3,0 -> 1,2
         trap: 0,4 -> 1,2
         map:
           3333
           ....
           @1..
           .2..
           3...",
    );
    play.step(East);
    assert_eq!(play.only(Glider), ((2, 2), East, 4));
    assert_eq!(play.all(Tank), []);
    assert_eq!([play.effects_at(0, 2), play.effects_at(1, 2)], [[Burst], [Burst]]);
}

/// L11.4.
#[test]
fn the_first_of_two_effects_to_end_takes_the_mark_from_both() {
    // The glider bursts on the water on tick 0, and the tank drowns there on tick 3.
    let mut play = normal(
        "legend: 1 = tank south
         legend: 2 = glider south / water
         legend: 3 = ball west
         map:
           .1....
           @2...3",
    );
    play.step(East).wait(10);
    assert_eq!(play.effects_at(1, 1), [Splash, Burst]);
    play.wait(2);
    assert_eq!(play.only(Ball), ((1, 1), West, 6));
    assert_eq!(play.effects_at(1, 1), [Splash], "nothing is left to make the ball wipe it");
}
