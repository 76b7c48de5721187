use std::time::Duration;

use chickens_logic::{Pace, Sandbox};
use chickens_sim::{Goal, Level, Pos};
use core_sim::{Seed, Simulation, Tick};

use crate::support::{CLOCK, WIRE, level};

const SECOND: Duration = Duration::from_secs(1);

fn sandbox(text: &str) -> Sandbox {
    Sandbox::new(&level(text), Seed::new(1))
}

fn run(sandbox: &mut Sandbox, real: Duration) -> u64 {
    sandbox.advance(real, || false, &mut ())
}

fn input(sandbox: &Sandbox) -> u64 {
    sandbox.instruments().inputs()[0].read(sandbox.game())
}

#[test]
fn each_pace_keeps_its_time_whatever_the_frames() {
    for pace in Pace::all().filter(|&pace| pace < Pace::FLAT_OUT) {
        let mut sandbox = sandbox(WIRE);
        sandbox.set_pace(pace);
        let played: u64 = (0..125).map(|_| run(&mut sandbox, SECOND / 125)).sum();
        assert_eq!(played, pace.ticks_per_second().into());
        assert_eq!(pace.faster().slower(), pace);
    }
    let names =
        [Pace::NORMAL.slower(), Pace::NORMAL, Pace::FLAT_OUT.faster()].map(|it| it.to_string());
    assert_eq!(names, ["1/4 ×", "1 ×", "flat out"]);
}

#[test]
fn flat_out_stops_when_told_and_owes_nothing() {
    let (mut sandbox, mut questions) = (sandbox(CLOCK), 0);
    sandbox.set_pace(Pace::FLAT_OUT);
    let budget = || {
        questions += 1;
        questions == 10
    };
    assert!((1000..100_000).contains(&sandbox.advance(SECOND, budget, &mut ())));
    sandbox.set_pace(Pace::NORMAL);
    assert_eq!(run(&mut sandbox, SECOND), 60);
}

#[test]
fn a_pause_allows_single_steps_and_switching() {
    let mut sandbox = sandbox(WIRE);
    sandbox.step(&mut ());
    assert_eq!(run(&mut sandbox, SECOND), 0);
    assert!(sandbox.click(Pos::new(1, 0), &mut ()));
    assert!(!sandbox.click(Pos::new(2, 0), &mut ()));
    assert!(!sandbox.set_input(0, 1, &mut ()));
    assert!(sandbox.set_input(0, 0, &mut ()));
    assert_eq!((sandbox.game().tick().get(), sandbox.is_paused()), (3, true));
    let history = (0..3).map(|tick| {
        let input = &sandbox.instruments().inputs()[0];
        sandbox.recorder().steady(input, Tick::new(tick)..Tick::new(tick + 1))
    });
    assert!(history.eq([0, 1, 0].map(Some)));
}

#[test]
fn a_step_to_a_change_ends_there_or_where_the_circuit_settles() {
    let mut sandbox = sandbox(WIRE);
    sandbox.set_input(0, 1, &mut ());
    for (tick, is_settled) in [(101, false), (341, true), (341, true)] {
        sandbox.step_to_change(None);
        run(&mut sandbox, SECOND);
        assert_eq!((sandbox.game().tick().get(), sandbox.is_settled()), (tick, is_settled));
        assert!(sandbox.is_paused());
    }
}

#[test]
fn a_restart_keeps_the_inputs_and_a_reset_does_not() {
    let mut sandbox = sandbox(WIRE);
    sandbox.set_input(0, 1, &mut ());
    run(&mut sandbox, 9 * SECOND);
    sandbox.restart(&mut ());
    assert_eq!((input(&sandbox), sandbox.game().tick().get()), (1, 1));
    sandbox.reset();
    assert_eq!(sandbox.game(), self::sandbox(WIRE).game());
    assert!(!sandbox.is_paused());
}

#[test]
fn a_puzzle_loses_its_clock_and_its_target() {
    let puzzle = "chickens 1\nlevel Home\ntime 5\n:S-E\nS = supply stock 1".parse().unwrap();
    let mut sandbox = Sandbox::new(&Level::new(puzzle).unwrap(), Seed::new(1));
    assert_eq!(run(&mut sandbox, 60 * SECOND), 3600);
    assert_eq!(sandbox.game().level().goal(), Goal::Sandbox);
    assert!(sandbox.game().status().is_playing());
}
