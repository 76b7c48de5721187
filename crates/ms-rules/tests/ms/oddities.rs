//! Rules marked odd that no trace exercises.

use core_sim::{Simulation, Status};
use testkit::scenario::{at, tile};
use tile_core::{
    ActorKind, Cue, Death,
    Direction::{East, North, South, West},
    Outcome, Tile, TileGame,
};

use crate::{Scene, actors, top};

const HIT: Status<Outcome> = Status::Over(Outcome::Lost(Death::Collided));

/// M2.1.
#[test]
fn drawing_leaves_no_trace_of_a_marked_tile() {
    // Chip has no tile, so he is at 0,0 when the block leaves and bares what it was hiding.
    let hiding = |hidden: &str| {
        Scene::new(&format!(
            "legend: C = clone block south / {hidden}
             legend: o = ball east
             legend: x = red button
             cloner: 2,0 -> 0,0
             map:
               Cox~"
        ))
    };
    let (mut inert, mut plain) = (hiding("teleport"), hiding("floor"));
    assert_eq!(top(inert.wait(12), 0, 0), Tile::TELEPORT);
    assert_ne!(inert.game, plain.wait(12).game);
    assert_eq!(top(inert.wait(1), 0, 0), tile("chip south"));
    assert_eq!(inert.game, plain.wait(1).game);
    assert_eq!(inert.game.snapshot(), plain.game.snapshot());
}

/// M2.4.
#[test]
fn of_two_block_actors_in_a_cell_the_older_is_pushed() {
    // Chip has no tile. His first move, from 0,0, takes away that of the first clone.
    let mut scene = Scene::new(
        "legend: C = clone block west / clone machine
         legend: o = ball east
         legend: x = red button
         cloner: 3,0 -> 1,0
         cloner: 0,1 -> 1,0
         map:
           .Cox~
           x",
    );
    scene.wait(4).walk(&[South, North]);
    let blocks = actors(&scene.game, ActorKind::Block);
    let blocks: Vec<_> = blocks.iter().map(|block| (block.cell, block.facing)).collect();
    assert_eq!(blocks, [(at(0, 0), Some(North)), (at(0, 0), Some(West))]);
}

/// M3.1.
#[test]
fn void_admits_nobody() {
    let mut scene = Scene::new(
        "legend: V = void
         legend: o = ball south
         map:
           VO@V
           ....
           o...
           V",
    );
    scene.walk(&[East, West]);
    assert_eq!(scene.game.player().cell, at(2, 0));
    assert_eq!((top(&scene, 1, 0), top(&scene, 0, 1)), (Tile::BLOCK, tile("ball north")));
}

/// M3.1.
#[test]
fn void_comes_up_from_under_chip_and_is_not_floor() {
    let mut scene = Scene::new(
        "legend: @ = chip south / void
         map:
           @.",
    );
    scene.walk(&[East, West]);
    assert_eq!((top(&scene, 0, 0), scene.game.player().cell), (Tile::VOID, at(1, 0)));
}

/// M5.9.
#[test]
fn west_with_east_passes_the_test_as_north_with_south_does() {
    for pair in [West | East, North | South] {
        // Chip has no tile, so his own cell does not refuse him.
        let mut scene = Scene::new(
            "chips: 2
             map:
               $",
        );
        scene.step(pair);
        assert_eq!(scene.cues().iter().collect::<Vec<_>>(), [Cue::Chip]);
        assert_eq!((scene.game.chips_needed(), top(&scene, 0, 0)), (1, tile("chip north")));
        assert_eq!((scene.game.player().cell, scene.game.player().facing), (at(0, 0), None));
        assert!(scene.wait(3).step(pair).cues().contains(Cue::Bump));
    }
}

/// M8.7.
#[test]
fn a_negative_chip_count_opens_the_socket_until_it_wraps() {
    let mut scene = Scene::new(
        "chips: 32769
         map:
           @=$=$=",
    );
    assert_eq!(scene.game.chips_needed(), -32767);
    scene.walk(&[East; 3]);
    assert_eq!((scene.game.chips_needed(), scene.game.player().cell), (-32768, at(3, 0)));
    scene.walk(&[East; 2]);
    assert_eq!((scene.game.chips_needed(), scene.game.player().cell), (32767, at(4, 0)));
}

/// M11.8.
#[test]
fn a_swimmer_goes_straight_on_and_dies_as_monsters_do() {
    let mut scene = Scene::new(
        "legend: s = swimmer east
         map:
           s.%
           s.~
           s.!
           ...@",
    );
    scene.wait(5);
    assert_eq!([0, 1, 2].map(|y| top(&scene, 1, y)), [tile("swimmer east"); 3]);
    scene.wait(12);
    let left = actors(&scene.game, ActorKind::Swimmer);
    assert_eq!(left.iter().map(|swimmer| swimmer.cell).collect::<Vec<_>>(), [at(1, 0)]);
    assert_eq!((top(&scene, 1, 0), scene.status()), (tile("swimmer east"), Status::Playing));
}

/// M11.8.
#[test]
fn a_swimmer_leaves_the_controller_direction_alone() {
    // The bug has a pass, since the wire's button is held, and follows the ball.
    let mut scene = Scene::new(
        "legend: o = ball south
         legend: s = swimmer east
         legend: b = bug north / trap
         trap: 9,9 -> 3,1
         map:
           os....
           ...b.@",
    );
    assert_eq!(top(scene.wait(5), 3, 2), tile("bug south"));
}

/// M11.8.
#[test]
fn a_swimmer_is_a_chip_likeness_to_everyone_else() {
    let mut scene = Scene::new(
        "legend: s = swimmer north
         legend: o = ball west
         map:
           @s.o",
    );
    assert!(scene.step(East).cues().contains(Cue::Bump));
    assert_eq!(scene.wait(7).status(), Status::Playing);
    assert_eq!(scene.wait(1).status(), HIT);
}
