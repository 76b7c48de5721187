use chickens_logic::settle;
use core_sim::Simulation;

use crate::support::{CLOCK, WIRE, start};

#[test]
fn the_longest_path_is_timed_by_counting_blocks() {
    for (text, ticks) in [
        ("", 0),
        (WIRE, 6 * 20),
        (CLOCK, 5 * 20),
        (":S-----x\nS = supply stock 1", 3 * 40),
        // A fixed interchange never leads to its other end.
        (":x-----f-x\n:      |\n:. . . D\nf = fixed to e", 2 * 20),
        (":x-----f-x\n:      |\n:. . . D\nf = toggle to e", 4 * 20),
        // Two blocks in, and the loop's four once.
        (":D---f-+\n:    | |\n:. x-s-+\nf = fixed to e\ns = separator fowl w eggs n", (2 + 4) * 20),
    ] {
        assert_eq!(start(text).0.longest_path(), ticks, "{text}");
    }
}

#[test]
fn a_circuit_has_settled_after_its_longest_path_and_120_ticks() {
    let (instruments, mut game) = start(WIRE);
    game.step(&instruments.inputs()[0].set(&game, 1).collect(), &mut ());
    // The first egg lights the probe on tick 100.
    assert_eq!(settle(&mut game, &instruments), Ok(100));
    assert_eq!(game.tick().get(), 101 + 120 + 120);
    assert_eq!(settle(&mut game, &instruments), Ok(0));
}

#[test]
fn steady_streams_settle_through_a_toggle_and_with_eggs_120_ticks_apart() {
    let (instruments, mut game) = start(":x-t-p-x\n:  |\n:. D\nt = toggle to e\np = pipe probe p");
    assert_eq!(settle(&mut game, &instruments), Ok(41));
    assert_eq!(instruments.probes()[0].read(&game), 1);
}

#[test]
fn a_clock_never_settles() {
    let (instruments, mut game) = start(CLOCK);
    let restless = settle(&mut game, &instruments).unwrap_err();
    assert_eq!(restless.at.y, 1);
    assert!(restless.to_string().starts_with("the circuit never settles"), "{restless}");
}
