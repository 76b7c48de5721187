use core_sim::{Replay, Seed, Simulation, Tick};

use crate::walk::Walk;

fn replay(inputs: &[(u64, u8)]) -> Replay<Walk> {
    let mut replay = Replay::new(Seed::new(1));
    for &(tick, input) in inputs {
        replay.record(Tick::new(tick), input);
    }
    replay
}

fn heard(replay: &Replay<Walk>, length: u64) -> Vec<u8> {
    let mut events = Vec::new();
    replay.play(&length, &mut events).unwrap();
    events
}

#[test]
fn idle_ticks_are_played_but_not_stored() {
    let replay = replay(&[(1, 7), (2, 0), (4, 9), (5, 0)]);
    assert_eq!(replay.inputs().len(), 2);
    assert_eq!((replay.input(Tick::new(4)), replay.input(Tick::new(3))), (Some(&9), None));
    assert_eq!(heard(&replay, 100), [0, 7, 0, 0, 9, 0]);
}

#[test]
fn recording_an_earlier_tick_replaces_the_future() {
    assert_eq!(heard(&replay(&[(0, 1), (2, 2), (4, 3), (2, 8)]), 100), [1, 0, 8]);
}

#[test]
fn play_stops_when_the_game_is_over() {
    assert_eq!(heard(&replay(&[(1, 7), (u64::MAX - 1, 9)]), 3), [0, 7, 0]);
}

#[test]
fn a_stored_replay_is_validated() {
    let refusal = |end: u64, inputs: &[(u64, u8)]| {
        let bytes = Walk::REPLAY.encode(&(1u64, end, inputs));
        Replay::<Walk>::from_bytes(&bytes).unwrap_err().to_string()
    };
    assert!(refusal(9, &[(3, 1), (3, 2)]).ends_with("its inputs are out of order"));
    assert!(refusal(3, &[(3, 1)]).ends_with("it has an input after its end"));
}
