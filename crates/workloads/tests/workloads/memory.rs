//! What large games of Chickens allocate.

use chickens_sim::{Game, Input};
use core_sim::Simulation;
use workloads::Sandbox;

fn step(game: &mut Game, ticks: u32) {
    (0..ticks).for_each(|_| game.step(&Input::NONE, &mut ()));
}

#[test]
fn a_million_eggs_take_under_48_bytes_each_and_their_ticks_allocate_nothing() {
    let sandbox = Sandbox::circulation(1_000_000);
    let (level, mut game) = (sandbox.level(), None);
    assert_eq!(level.draft().grid.size().to_string(), "1024x1024");
    let filling = allocation_counter::measure(|| {
        game.insert(Game::start(&level, Sandbox::SEED)).wait_until(sandbox.full_at, &mut ());
    });
    let mut game = game.unwrap();
    assert_eq!(game.population(), 1_000_000);
    // This counts spare capacity, and the tables of the blocks and the lanes.
    println!("{} bytes are in use, and {} in a copy", filling.bytes_current, game.footprint());
    assert!(filling.bytes_current < 48_000_000, "{filling:?}");
    assert_eq!(allocation_counter::measure(|| step(&mut game, 200)).count_total, 0);
}

#[test]
fn crowded_fights_allocate_nothing() {
    let mut game = Sandbox::crowded_fights(10).filled();
    // The slain keep their room until the tick on which they would have arrived.
    step(&mut game, 500);
    assert_eq!(allocation_counter::measure(|| step(&mut game, 2_000)).count_total, 0);
}

#[test]
fn a_search_copies_plays_and_hashes_without_allocating() {
    let start = Sandbox::one_screen().filled();
    let mut game = start.clone();
    let mut try_a_line = || {
        game.clone_from(&start);
        step(&mut game, 1_000);
        game.state_hash()
    };
    let hash = try_a_line();
    assert_eq!(allocation_counter::measure(|| assert_eq!(try_a_line(), hash)).count_total, 0);
}
