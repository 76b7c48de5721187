//! Files of each stored format, which every later release must open.

use chickens_sim::{Command, Draft, Game, Input, Level, Pos};
use core_sim::{DecodeError, Replay, Seed, Simulation, Tick};
use testkit::laws::forge;

use crate::support::{CHICKEN, DUCK};

pub(crate) const TOUR: &str = include_str!("../fixtures/tour-v1.txt");
const SNAPSHOT: &[u8] = include_bytes!("../fixtures/tour-v1.snapshot");
const REPLAY: &[u8] = include_bytes!("../fixtures/tour-v1.replay");

const SNAPSHOT_TICK: Tick = Tick::new(1000);
/// Recorded, not derived. A change to one is a change to the rules or to a stored format.
const LEVEL_DIGEST: &str = "b642d09bc8a76681";
const FINAL_DIGEST: &str = "0d70a0402802141a";

fn level() -> Level {
    Level::new(TOUR.parse::<Draft>().unwrap()).unwrap()
}

fn recorded() -> Replay<Game> {
    let mut replay = Replay::new(Seed::new(1));
    for (tick, player, command) in [
        (200, CHICKEN, Command::Switch(Pos::new(3, 0))),
        (900, DUCK, Command::Release(Pos::new(7, 6))),
        (1500, CHICKEN, Command::ReleaseAll),
        (2900, DUCK, Command::GiveUp),
        (3000, CHICKEN, Command::Skip),
    ] {
        replay.record(Tick::new(tick), [(player, command)].into_iter().collect());
    }
    replay
}

#[test]
fn the_text_opens() {
    assert_eq!(level().digest().to_string(), LEVEL_DIGEST);
}

#[test]
fn the_replay_opens_and_plays_to_its_digest() {
    let replay = Replay::<Game>::from_bytes(REPLAY).unwrap();
    assert_eq!(replay, recorded());
    let game = replay.play(&level(), &mut ()).unwrap();
    assert_eq!((game.tick().get(), game.status().is_over()), (3001, true));
    assert_eq!(game.digest().to_string(), FINAL_DIGEST);
}

#[test]
fn the_snapshot_opens_without_its_level_and_plays_to_the_same_digest() {
    let mut game = Game::restore(SNAPSHOT).unwrap();
    assert_eq!((game.tick(), game.level()), (SNAPSHOT_TICK, &level()));
    recorded().advance(&mut game, recorded().end(), &mut ());
    assert_eq!(game.digest().to_string(), FINAL_DIGEST);
}

#[test]
fn no_one_forged_byte_makes_a_snapshot_panic() {
    let mut causes = Vec::new();
    for place in 0..SNAPSHOT.len() {
        for value in [0, 1, 5, 8, 250] {
            match Game::restore(&forge(SNAPSHOT.to_vec(), &[(place, value)])) {
                Ok(mut game) => {
                    (0..130).for_each(|_| game.step(&Input::NONE, &mut ()));
                    assert_eq!(Game::restore(&game.snapshot()), Ok(game));
                }
                Err(DecodeError::Invalid { cause, .. }) => causes.push(cause),
                Err(other) => panic!("{other}"),
            }
        }
    }
    for check in [
        "is open",
        "more players",
        "serial numbers",
        "outside the pipes",
        "impossible time",
        "holds what",
        "began with",
        "white",
        "a species",
    ] {
        assert!(
            causes.iter().any(|cause| cause.contains(check)),
            "nothing was refused for {check:?}"
        );
    }
}
