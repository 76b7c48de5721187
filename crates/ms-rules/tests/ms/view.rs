//! What can be seen of a game, but not in a trace.

use std::collections::BTreeMap;

use core_sim::{Simulation, Status, Tick};
use ms_rules::Game;
use proptest::prelude::*;
use testkit::{
    random_tiles::malformed,
    scenario::{at, level, tile},
};
use tile_core::{
    ActorId, ActorKind, Area, Death,
    Direction::{East, North, South, West},
    Input, Outcome, Start, Tile, TileGame,
};

use crate::{Scene, actors, top};

/// M3.5.
#[test]
fn chip_starts_facing_as_the_tile_under_him_says() {
    let rows = [
        (North, "08 0D 15 16 1C 25 28 29 2A 2C 2D 34 3B 67 69 0E 3C 4C 6C"),
        (West, "00 01 02 09 0B 13 19 1D 1F 20 23 2B 2E 35 66 68 0F 41 70"),
        (South, "03 06 0A 12 18 1B 1E 21 24 30 31 32 39 65 6A 10 62"),
        (East, "04 05 07 0C 14 17 1A 22 26 27 2F 33 3A 64 6B 11 6F 36"),
    ];
    let coded = |code| Tile::from_code(u8::from_str_radix(code, 16).unwrap());
    let cases =
        rows.iter().flat_map(|&(facing, row)| row.split(' ').map(move |c| (facing, coded(c))));
    let mut level = level("map:\n.@");
    for (facing, under) in cases.chain([(North, Tile::VOID)]) {
        level.lower[at(1, 0)] = under;
        let scene = Scene::starting(&level, Start::default());
        assert_eq!(scene.game.player().facing, Some(facing), "over {under}");
        assert_eq!(top(&scene, 1, 0), tile("chip south"));
    }
}

/// M4.5.
#[test]
fn the_hint_shows_exactly_while_it_is_under_chip() {
    let mut scene = Scene::new(
        "legend: @ = chip south / hint
         legend: h = dirt / hint
         map:
           @.?h",
    );
    assert!(scene.game.hint_showing());
    let showing = [(); 4].map(|()| scene.walk(&[East]).game.hint_showing());
    assert_eq!(showing, [false, true, true, false]);
}

/// M4.5.
#[test]
fn a_tick_ended_by_the_time_limit_leaves_the_hint_as_it_was() {
    let mut scene = Scene::new(
        "time: 1
         map:
           @_?",
    );
    scene.wait(19).step(East).wait(1);
    assert_eq!(scene.status(), Status::Over(Outcome::Lost(Death::OutOfTime)));
    assert_eq!((scene.game.player().cell, scene.game.hint_showing()), (at(2, 0), false));
}

/// M16.4.
#[test]
fn the_clock_stops_a_tick_early_after_a_slide_into_the_exit() {
    let mut scene = Scene::new(
        "time: 1
         map:
           @_E",
    );
    assert_eq!((scene.game.clock(), scene.game.seconds_left()), (Tick::ZERO, Some(1)));
    scene.wait(19).step(East).wait(1);
    assert_eq!(scene.status(), Status::Over(Outcome::Won { time: Tick::new(19) }));
    assert_eq!((scene.game.tick(), scene.game.seconds_left()), (Tick::new(21), Some(1)));
}

#[test]
fn ids_outlast_the_deaths_of_others_and_areas_pick_actors_out() {
    let mut scene = Scene::new(
        "legend: o = ball east
         legend: m = glider east
         map:
           o~
           m.....
           @O",
    );
    let glider = actors(&scene.game, ActorKind::Glider)[0].id;
    scene.walk(&[East]).wait(1);
    let seen = |area| scene.game.actors(area).map(|actor| actor.kind).collect::<Vec<_>>();
    assert_eq!(seen(Area::MAP), [ActorKind::Block, ActorKind::Glider, ActorKind::Chip]);
    assert_eq!(seen(Area::spanning(at(0, 0), at(1, 1))), [ActorKind::Glider]);
    assert_eq!(actors(&scene.game, ActorKind::Glider)[0].id, glider);
    assert_eq!(actors(&scene.game, ActorKind::Chip)[0].id, ActorId::PLAYER);
}

proptest! {
    #![proptest_config(testkit::seeded(100))]

    #[test]
    fn an_id_is_never_shared_or_used_again(random in malformed()) {
        let Ok(mut game) = Game::new(&random.level, &random.start);
        let mut last_seen = BTreeMap::new();
        for (now, input) in [Input::Keep].iter().chain(&random.inputs).enumerate() {
            game.step(input, &mut ());
            for actor in game.actors(Area::MAP) {
                if let Some((then, kind)) = last_seen.insert(actor.id, (now, actor.kind)) {
                    prop_assert_eq!((then + 1, kind), (now, actor.kind));
                }
            }
        }
    }
}
