//! Files of version 1, which every later release must open.

use std::collections::BTreeSet;

use core_sim::{Replay, Simulation, Status, Tick};
use lynx_rules::Game;
use testkit::laws::forge;
use tile_core::{Level, Outcome, text};

const REPLAY: &[u8] = include_bytes!("../fixtures/workshop-v1.replay");
/// The replay's state before tick 30.
const SNAPSHOT: &[u8] = include_bytes!("../fixtures/workshop-v1.snapshot");
const FINAL_DIGEST: &str = "1e52cb64deac37fb";

fn workshop() -> Level {
    text::parse(include_str!("../fixtures/workshop.txt")).unwrap().levels.remove(0)
}

#[test]
fn the_replay_wins_with_the_golden_digest() {
    let game = Replay::<Game>::from_bytes(REPLAY).unwrap().play(&workshop(), &mut ()).unwrap();
    assert_eq!(game.status(), Status::Over(Outcome::Won { time: Tick::new(48) }));
    assert_eq!(game.digest().to_string(), FINAL_DIGEST);
}

#[test]
fn the_snapshot_plays_on_without_its_level() {
    let replay = Replay::<Game>::from_bytes(REPLAY).unwrap();
    let mut game = Game::restore(SNAPSHOT).unwrap();
    assert_eq!(game.tick(), Tick::new(30));
    replay.advance(&mut game, replay.end(), &mut ());
    assert_eq!(game.digest().to_string(), FINAL_DIGEST);
}

#[test]
fn an_impossible_snapshot_is_refused_with_its_fault() {
    let mut faults = BTreeSet::new();
    for place in 0..SNAPSHOT.len() {
        for value in [1, 9, 0x29, 0x6C] {
            let forged = forge(SNAPSHOT.to_vec(), &[(place, value)]);
            faults.extend(Game::restore(&forged).err().map(|error| error.to_string()));
        }
    }
    for fault in [
        "cell 0,0 cannot have chip north as its terrain",
        "the teleport at 0,0 is not in its list of teleports",
        "its claims are out of order",
        "slot 0 has an impossible distance",
        "slot 0 has an impossible kind",
        "slot 1 has an impossible id",
        "two of its actors have one id",
    ] {
        assert!(faults.contains(&format!("this Lynx snapshot is invalid: {fault}")), "{fault}");
    }
}
