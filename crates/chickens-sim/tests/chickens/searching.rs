//! What searches rely on: waiting, copying and hashing.

use std::collections::HashMap;

use chickens_sim::{Command, Game, Happening, Input, Loss, Outcome, Pos, Rect};
use core_sim::{Replay, Simulation, Status, Tick};
use proptest::prelude::*;

use crate::{
    generate::Scenario,
    support::{play, sandbox},
};

/// A command that does nothing, and so makes the engine play its tick in full.
fn nudge() -> Input {
    Command::Switch(Pos::new(2000, 2000)).into()
}

fn played(number: u64, ticks: usize) -> Game {
    let Scenario { level, seed, inputs, .. } = Scenario::new(number, ticks);
    let mut game = Game::start(&level, seed);
    for input in &inputs {
        game.step(input, &mut ());
    }
    game
}

proptest! {
    #![proptest_config(testkit::seeded(200))]

    #[test]
    fn waiting_equals_playing_every_tick(number: u64, every in 1..200_usize) {
        let Scenario { level, seed, inputs, .. } = Scenario::new(number, 1300);
        let (mut game, mut replay) = (Game::start(&level, seed), Replay::<Game>::new(seed));
        let (mut expected, mut events) = (Vec::new(), Vec::new());
        for (tick, input) in inputs.into_iter().enumerate() {
            let input = if tick % every == 0 { input } else { Input::NONE };
            let is_empty = input.commands().is_empty();
            let is_idle = is_empty && game.tick() < game.next_busy_tick();
            let before = (expected.len(), game.status());
            game.step(&if is_empty { nudge() } else { input.clone() }, &mut expected);
            prop_assert!(!is_idle || before == (expected.len(), game.status()));
            replay.record(Tick::new(tick as u64), input);
        }
        prop_assert_eq!(replay.play(&level, &mut events), Ok(game));
        prop_assert_eq!(events, expected);
    }

    #[test]
    fn a_copy_into_any_other_game_plays_on_identically(one: u64, other: u64, at in 0..700_usize) {
        let (mut original, mut copy) = (played(one, at), played(other, 300));
        copy.clone_from(&original);
        let (mut expected, mut events) = (Vec::new(), Vec::new());
        original.wait_until(Tick::new(1500), &mut expected);
        copy.wait_until(Tick::new(1500), &mut events);
        prop_assert_eq!((copy, events), (original, expected));
    }

    #[test]
    fn a_hash_does_not_depend_on_how_the_game_is_stored(number: u64, at in 0..1000_usize) {
        let game = played(number, at);
        prop_assert_eq!(Game::restore(&game.snapshot()).unwrap().state_hash(), game.state_hash());
    }

    #[test]
    fn games_with_one_hash_look_alike_and_go_on_alike(number: u64) {
        let looks = |game: &Game| {
            let mut objects: Vec<_> = game.objects(Rect::ALL).collect();
            objects.sort_by_key(|object| object.id);
            let objects = objects.iter().map(|it| (it.kind, it.at, it.exit, it.progress));
            let blocks = game.blocks(Rect::ALL).map(|(.., state)| state);
            (objects.collect::<Vec<_>>(), blocks.collect::<Vec<_>>(), game.active_players())
        };
        let Scenario { level, seed, inputs, .. } = Scenario::new(number, 800);
        let (mut game, mut seen) = (Game::start(&level, seed), HashMap::new());
        for input in &inputs {
            let mut next = game.clone();
            next.step(&Input::NONE, &mut ());
            if next.status().is_over() {
                break;
            }
            let facts = (looks(&game), next.state_hash());
            prop_assert_eq!(seen.entry(game.state_hash()).or_insert_with(|| facts.clone()), &facts);
            game.step(input, &mut ());
        }
    }
}

#[test]
fn a_position_that_comes_round_again_has_the_same_hash() {
    let mut run = sandbox(":e-s-x\n:  |\n:. x\ne = egg-supply every 30\ns = switch to w");
    let hashes: Vec<_> = (100..160).map(|tick| run.through(tick).game.state_hash()).collect();
    assert_eq!(hashes[..30], hashes[30..]);
    assert!(!hashes[1..30].contains(&hashes[0]));
    assert_ne!(run.switch(1, 0).game.state_hash(), hashes[0]);
}

#[test]
fn travelling_is_idle() {
    let mut run = play(":C-------E");
    assert_eq!(run.game.next_busy_tick(), Tick::ZERO);
    // On tick 60 the supply finds that it is empty.
    assert_eq!(run.through(60).game.next_busy_tick(), Tick::new(160));
    let mut events = Vec::new();
    run.game.wait_until(Tick::new(160), &mut events);
    assert_eq!((events.len(), run.objects()[0].progress), (0, 19));
    run.game.wait_until(Tick::new(161), &mut events);
    assert!(matches!(events[0].what, Happening::Home(_)));
}

#[test]
fn a_wait_ends_when_time_runs_out() {
    let mut game = play("time 4000000000\nlimit 1\n:r-U-E\n:\n:C-x").game;
    game.wait_until(Tick::new(u64::MAX), &mut ());
    assert_eq!(game.tick(), Tick::new(240_000_000_000));
    assert_eq!(game.status(), Status::Over(Outcome::Lost(Loss::OutOfTime)));
}

#[test]
fn a_supply_that_crowding_has_stopped_costs_nothing_and_keeps_its_rhythm() {
    let mut run = sandbox("limit 1\n:e-U-x\ne = egg-supply every 7");
    let late = 7_000_000_000_000;
    run.game.wait_until(Tick::new(late), &mut ());
    run.command(crate::support::CHICKEN, Command::ReleaseAll).through(late + 30);
    assert_eq!(run.ticks_of(|what| matches!(what, Happening::LetOut(_))), [late + 21]);
}
