//! What a search relies on in both engines. It is a program of its own because it counts
//! allocations.

use std::{collections::HashMap, hint::black_box};

use testkit::{corpus::Suite, scenario::Scenario};
use tile_core::{Area, Cell, Input, Level, Solution, TileGame};

type Ms = ms_rules::Game;
type Lynx = lynx_rules::Game;

#[test]
fn copying_playing_and_hashing_allocate_nothing() {
    assert_no_allocation::<Ms>("ms-legal");
    assert_no_allocation::<Lynx>("lynx-legal");
    assert_no_allocation::<Lynx>("lynx-pedantic");
}

#[test]
fn the_hash_goes_by_the_position() {
    assert_hash_goes_by_position::<Ms>("ms-odd");
    assert_hash_goes_by_position::<Lynx>("lynx-legal");
    assert_hash_goes_by_position::<Lynx>("lynx-pedantic");
}

#[test]
fn the_hash_leaves_out_the_clock_but_not_its_beat() {
    assert_hash_repeats_while_waiting::<Ms>();
    assert_hash_repeats_while_waiting::<Lynx>();
}

/// Every `nth` game of a generated tier that the rules accept, with an input for each tick.
fn games<G: TileGame>(tier: &str, nth: usize) -> Vec<(G, Vec<Input>)> {
    let begin = |(level, solution): (Level, Solution)| {
        let mut inputs = vec![Input::Keep; 200];
        for step in &solution.moves {
            if let Some(input) =
                usize::try_from(step.tick.get()).ok().and_then(|n| inputs.get_mut(n))
            {
                *input = step.command.into();
            }
        }
        Some((G::new(&level, &solution.start).ok()?, inputs))
    };
    let games: Vec<_> =
        Suite::generated(tier).load().into_iter().step_by(nth).filter_map(begin).collect();
    assert!(games.len() > 900 / nth);
    games
}

/// Asserts that once a game's lists of actors have room, neither `clone_from`, nor a tick, nor the
/// hash allocates.
fn assert_no_allocation<G: TileGame>(tier: &str) {
    for (start, inputs) in games::<G>(tier, 1) {
        let mut game = start.clone();
        let mut try_a_line = || {
            game.clone_from(&start);
            for input in &inputs {
                game.step(input, &mut ());
            }
            black_box(game.state_hash());
        };
        try_a_line();
        assert_eq!(allocation_counter::measure(try_a_line).count_total, 0);
    }
}

/// Asserts that equal states have one hash, and that states with one hash look alike and go on to
/// have one hash.
fn assert_hash_goes_by_position<G: TileGame>(tier: &str) {
    let mut repeats = 0;
    for (mut game, inputs) in games::<G>(tier, 25) {
        let mut seen = HashMap::new();
        for input in &inputs {
            let restored = G::restore(&game.snapshot()).expect("a snapshot restores");
            assert_eq!(restored.state_hash(), game.state_hash());
            let earlier = seen.insert(game.state_hash(), restored);
            if let Some(mut earlier) = earlier.filter(|earlier| earlier.tick() != game.tick()) {
                assert!(looks(&earlier) == looks(&game));
                earlier.step(input, &mut ());
                game.step(input, &mut ());
                let is_out_of_time = game.seconds_left().is_some_and(|seconds| seconds == 0);
                assert!(earlier.state_hash() == game.state_hash() || is_out_of_time);
                repeats += 1;
            } else {
                game.step(input, &mut ());
            }
        }
    }
    assert!(repeats > 10, "only {repeats} positions came again");
}

fn looks<G: TileGame>(game: &G) -> impl PartialEq + use<G> {
    let map: Vec<_> = Cell::all().map(|cell| game.stack(cell)).collect();
    let actors = game.actors(Area::MAP).map(|a| (a.kind, a.cell, a.facing, a.distance));
    (map, actors.collect::<Vec<_>>(), game.inventory(), game.chips_needed())
}

/// Asserts that on a level where nothing moves, the hash has a period of eight ticks.
fn assert_hash_repeats_while_waiting<G: TileGame>() {
    let mut scene = Scenario::<G>::new("time: 100\nmap:\n@.O.E");
    scene.wait(20);
    let hashes: Vec<_> = (0..16).map(|_| scene.wait(1).game.state_hash()).collect();
    assert_eq!(hashes[..8], hashes[8..]);
    assert!((1..8).all(|later| hashes[later] != hashes[0]));
}
