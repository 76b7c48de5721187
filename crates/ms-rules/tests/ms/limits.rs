//! Levels that try to make a game go on for ever, or grow without bound (M16.5, M19).

use std::thread;

use core_sim::{Simulation, Status, Tick};
use ms_rules::Game;
use testkit::scenario::{at, level, tile};
use tile_core::{ActorKind, Cell, Death, Direction::East, Outcome, Start, Tile, Wire};

use crate::{Scene, actors, top};

/// M19.1.
#[test]
fn the_monster_list_stops_growing_when_it_is_full() {
    // With no machine under the template, every press adds an actor.
    let mut level = level(
        "legend: o = ball east
         legend: x = red button
         cloner: 1,0 -> 0,1
         map:
           @x
           o.",
    );
    for (listed, after_press) in [(32_766, 32_767), (32_767, 32_768), (40_000, 32_768)] {
        level.monsters = vec![at(0, 1).into(); listed];
        let mut scene = Scene::starting(&level, Start::default());
        assert_eq!(actors(&scene.step(East).game, ActorKind::Ball).len(), after_press);
        assert_eq!(Game::restore(&scene.game.snapshot()), Ok(scene.game));
    }
}

/// M19.2.
#[test]
fn a_ring_of_block_cloners_that_fills_the_map_fires_once_on_a_small_stack() {
    // Each machine's block lands on the button of the next.
    let mut level = level("map: \n @");
    let machines: Vec<Cell> = Cell::all().step_by(2).skip(1).collect();
    let mut button = at(1, 0);
    level.upper[button] = Tile::RED_BUTTON;
    for &machine in machines.iter().chain(&machines[..1]) {
        level.clone_wires.push(Wire { button: button.into(), target: machine.into() });
        button = machine.wrapping_next();
        level.upper[machine] = tile("clone block east");
        level.lower[machine] = Tile::CLONE_MACHINE;
        level.upper[button] = Tile::RED_BUTTON;
    }
    let mut scene = Scene::starting(&level, Start::default());
    let play = move || {
        scene.step(East);
        scene
    };
    let scene = thread::Builder::new().stack_size(512 << 10).spawn(play).unwrap().join().unwrap();
    assert_eq!(actors(&scene.game, ActorKind::Block).len(), 511);
    assert_eq!(top(&scene, 31, 31), Tile::BLOCK);
}

/// M19.2.
#[test]
fn the_slip_pass_ends_though_each_slide_clones_another_slider() {
    let mut scene = Scene::new(
        "legend: C = clone block east / clone machine
         legend: x = red button
         cloner: 1,0 -> 0,1
         cloner: 2,1 -> 0,2
         cloner: 2,2 -> 0,1
         map:
           @x
           C>x
           C>x",
    );
    // Each clone takes its presser's place behind the cursor, and so slides in the next pass.
    let blocks = |scene: &Scene| actors(&scene.game, ActorKind::Block).len();
    assert_eq!(blocks(scene.step(East)), 1);
    assert_eq!(blocks(scene.wait(2)), 2);
    assert_eq!(blocks(scene.wait(2)), 3);
    assert_eq!(blocks(scene.wait(100)), 3);
}

/// M16.5.
#[test]
fn an_untimed_game_is_abandoned_in_silence() {
    let mut scene = Scene::new("map: \n @");
    assert_eq!(scene.wait(8_388_606).status(), Status::Playing);
    assert_eq!(scene.wait(1).status(), Status::Over(Outcome::Lost(Death::OutOfTime)));
    assert_eq!((scene.game.tick(), scene.events.len()), (Tick::new(8_388_607), 0));
    assert_eq!(Game::restore(&scene.game.snapshot()), Ok(scene.game));
}
