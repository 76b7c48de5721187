//! Files of version 1 of each format, which every later release must open. Never write them anew.

use core_sim::{Replay, Simulation, Tick};
use ms_rules::Game;
use testkit::scenario::at;
use tile_core::{Boots, Key, Level, TileGame, text};

const SNAPSHOT: &[u8] = include_bytes!("../fixtures/v1.snapshot");
const REPLAY: &[u8] = include_bytes!("../fixtures/v1.replay");

/// The digest of the snapshot, which was taken part of the way through the replay.
const MIDWAY: &str = "e650b4e97afc1211";
/// The digest at the end of the replay.
const END: &str = "3cb2d4f93f5db6f4";

fn level() -> Level {
    text::parse(include_str!("../fixtures/level.txt")).unwrap().levels.remove(0)
}

#[test]
fn the_snapshot_opens_and_plays_on_without_its_level() {
    let mut game = Game::restore(SNAPSHOT).unwrap();
    assert_eq!(game.digest().to_string(), MIDWAY);
    assert_eq!((game.tick(), game.player().cell), (Tick::new(28), at(7, 2)));
    assert_eq!((game.inventory().keys(Key::Red), game.chips_needed()), (1, 1));
    assert!(game.inventory().has(Boots::Flippers));

    let replay = Replay::<Game>::from_bytes(REPLAY).unwrap();
    replay.advance(&mut game, replay.end(), &mut ());
    assert_eq!(game.digest().to_string(), END);
}

#[test]
fn the_replay_opens_and_passes_through_the_snapshot() {
    let mut replay = Replay::<Game>::from_bytes(REPLAY).unwrap();
    let Ok(game) = replay.play(&level(), &mut ());
    assert_eq!(game.digest().to_string(), END);

    replay.set_end(Tick::new(28));
    assert_eq!(replay.play(&level(), &mut ()).ok(), Game::restore(SNAPSHOT).ok());
}
