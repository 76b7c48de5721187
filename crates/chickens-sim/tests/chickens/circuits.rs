//! Logic from the ordinary rules: a relay is a gate, and a stream of eggs is a 1.

use chickens_sim::Happening::Probed;
use core_sim::Simulation;

use crate::support::{Run, play, when};

/// Lets the circuit settle, and checks that the probe then stays as it is for half a minute.
fn settled(run: &mut Run, x: u16, y: u16) -> bool {
    let start = run.game.tick().get() + 600;
    let reading = run.through(start).is_lit(x, y);
    assert!((start..start + 1800).all(|tick| run.through(tick).is_lit(x, y) == reading));
    reading
}

#[test]
fn a_relay_repeats_its_input_on_one_side_and_inverts_it_on_the_other() {
    let mut run = play(
        r"
        goal sandbox
        :. . D . .
        :    |
        :x-n-a-y-x
        :   / \
        :D-i . x .
        : /
        :x . . . .
        a = relay to w stem n
        i = switch to sw label in
        n = pipe probe not
        y = pipe probe same",
    );
    for input in [false, true, false, true] {
        assert_eq!((settled(&mut run, 1, 1), settled(&mut run, 3, 1)), (!input, input));
        run.switch(1, 2);
    }
}

#[test]
fn a_latch_holds_itself_until_it_is_reset() {
    let mut run = play(
        r"
        goal sandbox
        :. . x x D .
        :    |/  |
        :. D-c---t-x
        :    |
        :. x-a-q-+ .
        :   / \  |
        :. x . f-+ .
        :       \
        :. . . D-s .
        :         \
        :. . . . . x
        a = relay to w stem n   # feeds its own sense pipe once it is held
        c = relay to s stem w   # cuts the power
        f = fixed to nw
        s = switch to se label set
        t = switch to e label reset
        q = pipe probe q",
    );
    let pulse = |run: &mut Run, x, y| {
        let end = run.game.tick().get() + 240;
        run.switch(x, y).through(end).switch(x, y);
        settled(run, 3, 2)
    };
    assert!(!settled(&mut run, 3, 2));
    for _ in 0..2 {
        assert!(pulse(&mut run, 4, 4), "set");
        assert!(pulse(&mut run, 4, 4), "set again");
        assert!(!pulse(&mut run, 4, 1), "reset");
        assert!(!pulse(&mut run, 4, 1), "reset again");
    }
}

/// Inverters in a ring, each wired by a warp to the next, with `delays` blocks between them.
fn ring(delays: &[usize]) -> Run {
    let mut lines = vec![
        "goal sandbox\ne = egg-supply every 20\na = relay to e stem n\nq = pipe probe q".to_owned(),
    ];
    for (stage, delay) in delays.iter().enumerate() {
        let pipe = "--".repeat(delay - 3);
        lines.push(format!(":. e\n:  |\n:x-a-q-{pipe}@\n: / \\\n:x . @\n:"));
        lines.push(format!("at 2,{} = warp {stage}", 3 * stage + 2));
        lines.push(format!("at {delay},{} = warp {}", 3 * stage + 1, (stage + 1) % delays.len()));
    }
    play(&lines.join("\n"))
}

#[test]
fn an_inverter_that_feeds_itself_is_a_clock_timed_by_counting_blocks() {
    for blocks in [4, 8, 15] {
        let mut run = ring(&[blocks]);
        let (rises, falls) = (
            when!(run.through(9000), Probed { lit: true, .. }),
            when!(run, Probed { lit: false, .. }),
        );
        // Eggs flow for one trip round the loop. The last takes another, and holds for 120 ticks.
        let trip = 20 * blocks as u64;
        let period = (trip - 20) + trip + 120;
        assert!(rises.iter().copied().eq((40..=9000).step_by(period.try_into().unwrap())));
        assert!(falls.iter().zip(&rises[1..]).all(|(fall, rise)| rise - fall == trip));
    }
}

#[test]
fn a_ring_of_three_inverters_ticks_steadily() {
    let mut run = ring(&[9, 12, 20]);
    run.through(30_000);
    let rises = run
        .log
        .iter()
        .filter(|(_, event)| event.at.y == 1 && matches!(event.what, Probed { lit: true, .. }));
    let rises: Vec<_> = rises.map(|(tick, _)| *tick).filter(|&tick| tick > 10_000).collect();
    // An edge goes twice round the ring, and waits for each relay to let go once.
    let period = 2 * 20 * (9 + 12 + 20) + 3 * 100;
    assert!(rises.len() >= 9, "{rises:?}");
    let mut followed = rises.iter().filter(|&&rise| rise + period <= 30_000);
    assert!(followed.all(|rise| rises.contains(&(rise + period))), "{rises:?}");
}
