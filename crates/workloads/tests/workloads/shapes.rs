//! The workloads are what they say.

use chickens_sim::{Block, Happening, Input, Rect};
use core_sim::Simulation;
use testkit::plain::Plain;
use workloads::{Recordings, Sandbox};

#[test]
fn each_sandbox_keeps_its_population() {
    for sandbox in [Sandbox::one_screen(), Sandbox::circulation(5_000), Sandbox::crowded_fights(3)]
    {
        let mut game = sandbox.filled();
        for _ in 0..20 {
            assert_eq!(game.population(), sandbox.population);
            game.wait_until(game.tick() + Sandbox::PERIOD, &mut ());
        }
    }
}

#[test]
fn about_every_tenth_block_of_the_circulation_is_a_junction() {
    let level = Sandbox::circulation(10_000).level();
    let blocks = || level.draft().grid.blocks().map(|(_, block)| block);
    let junctions =
        blocks().filter(|it| matches!(it, Block::Interchange(_) | Block::Splitter { .. }));
    assert_eq!(blocks().count() / junctions.count(), 10);
    assert_eq!(blocks().count(), level.draft().grid.size().area() as usize);
}

#[test]
fn each_crowded_pipe_has_a_fight_on_every_tick() {
    let (mut game, mut events) = (Sandbox::crowded_fights(3).filled(), Vec::new());
    game.wait_until(game.tick() + 100, &mut events);
    events.retain(|event| matches!(event.what, Happening::Fought { .. }));
    assert_eq!(events.len(), 300);
}

/// Only a large level stores its traffic in pages of several objects, and random ones are small.
#[test]
fn on_a_large_level_the_engine_agrees_with_the_plain_stepper() {
    let eggs = Sandbox::circulation(20_000);
    let mut fowl = eggs.clone();
    fowl.text = (fowl.text.replace("limit 26666", "limit 400"))
        .replace("a = egg-supply", "a = supply stock 9")
        .replace("b = egg-supply", "b = supply wild-duck stock 9");
    for (sandbox, ticks) in [(eggs, 300), (fowl, 700)] {
        let level = sandbox.level();
        let mut game = chickens_sim::Game::start(&level, Sandbox::SEED);
        let mut plain = Plain::new(level.draft(), false, Sandbox::SEED);
        for _ in 0..ticks {
            game.step(&Input::NONE, &mut ());
            plain.step(&Input::NONE);
        }
        let mut seen: Vec<_> =
            game.objects(Rect::ALL).map(|it| (it.id.get(), it.at, it.progress)).collect();
        seen.sort_unstable();
        assert!(seen[seen.len() - 1].0 > 400);
        assert!(plain.things.iter().map(|it| (it.id, it.at, it.progress)).eq(seen));
    }
}

#[test]
fn every_built_in_level_is_played() {
    let tiles: usize = builtin_levels::tiles::packs().iter().map(|pack| pack.levels.len()).sum();
    assert_eq!(Recordings::<ms_rules::Game>::built_in_tiles().halfway().count(), tiles);
    assert_eq!(Recordings::<lynx_rules::Game>::built_in_tiles().halfway().count(), tiles);
    let chickens = Recordings::built_in_chickens();
    let ticks: u64 = chickens.games().iter().map(|(_, replay)| replay.end().get()).sum();
    assert_eq!(chickens.play(), ticks);
}
