//! The end countdown and the clock (L14).

use core_sim::{Simulation, Status, Tick};
use tile_core::{
    ActorKind::Ball,
    Death,
    Direction::{East, South},
    Input, Outcome, TileGame,
};

use crate::support::{Board, Play, normal, pedantic};

const fn won(time: u64) -> Outcome {
    Outcome::Won { time: Tick::new(time) }
}

/// Plays on to the end, and gives the last tick played and the clock.
#[track_caller]
fn finish(play: &mut Play, outcome: Outcome) -> (u64, u64) {
    while play.status() == Status::Decided(outcome) {
        play.wait(1);
    }
    assert_eq!(play.status(), Status::Over(outcome));
    (play.game.tick().get() - 1, play.game.clock().get())
}

#[test]
fn the_clock_reads_the_tick_just_played() {
    let mut play = normal("time: 2\nmap:\n@");
    assert_eq!((play.game.clock(), play.game.seconds_left()), (Tick::ZERO, Some(2)));
    play.wait(21);
    assert_eq!((play.game.clock(), play.game.seconds_left()), (Tick::new(20), Some(1)));
}

#[test]
fn a_win_is_timed_one_tick_late_and_over_13_ticks_later() {
    let mut play = normal("map:\n@E");
    assert_eq!(play.step(East).wait(2).status(), Status::Playing);
    assert_eq!(finish(play.wait(1), won(4)), (16, 4));
}

#[test]
fn a_death_stops_the_clock_and_is_over_12_ticks_later() {
    for (tile, death) in [('~', Death::Drowned), ('!', Death::Burned), ('*', Death::Bombed)] {
        let mut play = normal(&format!("map:\n@{tile}"));
        assert_eq!(finish(play.walk(&[East]), Outcome::Lost(death)), (15, 3));
    }
}

#[test]
fn time_runs_out_on_the_tick_of_the_limit() {
    let mut play = normal("time: 1\nmap:\n@");
    assert_eq!(play.wait(20).status(), Status::Playing);
    assert_eq!(finish(play.wait(1), Outcome::Lost(Death::OutOfTime)), (32, 20));
}

/// L14.3.
#[test]
fn arriving_on_the_last_tick_wins_with_no_time_left() {
    let mut play = normal("time: 1\nmap:\n@E");
    assert_eq!(finish(play.wait(16).walk(&[East]), won(20)), (32, 20));
    assert_eq!(play.game.seconds_left(), Some(0));
}

#[test]
fn monsters_carry_on_through_the_countdown() {
    let mut play = normal("legend: 1 = ball east\nmap:\n@E\n1.");
    finish(play.walk(&[East]), won(4));
    assert_eq!(play.only(Ball), ((5, 1), East, 6));
}

/// L14.4.
#[test]
fn a_killing_after_a_win_restarts_the_countdown() {
    // On tick 8 the tank raises the edge fault, and the ball's launch sets it off.
    let mut play = pedantic(
        "legend: 1 = ball east
         legend: 2 = tank north
         map:
           @E..1
           .....
           ...2.",
    );
    assert_eq!(play.walk(&[East]).wait(4).status(), Status::Decided(won(4)));
    assert_eq!(finish(play.wait(1), won(8)), (20, 8));
}

/// L12.5, L14.2.
#[test]
fn a_clone_of_chip_can_win_during_the_countdown() {
    // The ball's second press throws the copy at the swimmer, who is destroyed in its place.
    let mut play = normal(
        "legend: 1 = chip south / clone machine
         legend: 2 = swimmer north / exit
         legend: 3 = ball east
         cloner: 1,2 -> 1,0
         map:
           .12.
           ....
           3c.#",
    );
    play.wait(8).step(East).step(Input::Clear).wait(2);
    assert_eq!(play.game.player().facing, Some(South), "the copy took the input");
    assert_eq!(play.status(), Status::Decided(Outcome::Lost(Death::Collided)));
    assert_eq!(finish(play.wait(4), won(16)), (23, 11));
}

/// L14.5.
#[test]
fn no_game_plays_tick_8388607() {
    let mut play = normal("map:\n@");
    assert_eq!(play.wait(8_388_606).status(), Status::Playing);
    assert_eq!(play.wait(2).status(), Status::Over(Outcome::Lost(Death::OutOfTime)));
    assert_eq!(play.game.tick(), Tick::new(8_388_607));
}
