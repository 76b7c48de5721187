//! What Yosys 0.23 made of the Verilog beside it, with the command in `docs/synthesis.md`.

use chickens_logic::Bit;
use chickens_synth::synthesise;

use crate::rig::Rig;

const GCD: &str = include_str!("../fixtures/gcd.blif");

#[test]
fn the_manual_shows_the_verilog_that_is_tested() {
    let manual = include_str!("../../../../docs/synthesis.md");
    assert!(manual.contains(include_str!("../fixtures/gcd.v")));
}

#[test]
fn the_adder_adds_every_pair() {
    let mut rig = Rig::of_blif(include_str!("../fixtures/adder.blif"));
    for (a, b) in (0..256).map(|pair| (pair / 16, pair % 16)) {
        assert_eq!(rig.set("a", a).set("b", b).settle().read("sum"), a + b);
    }
}

#[test]
fn euclid_finds_the_greatest_common_divisor() {
    for (a, b, divisor, cycles) in [(12, 9, 3, 4), (7, 7, 7, 1), (10, 15, 5, 3), (13, 8, 1, 6)] {
        let mut rig = Rig::of_blif(GCD);
        rig.set("a", a).set("b", b);
        let taken = (0..10).position(|_| rig.next_cycle().read("done") == 1);
        assert_eq!((rig.read("x"), taken), (divisor, Some(cycles)));
    }
}

#[test]
fn latches_that_keep_their_values_do_not_flicker() {
    let circuit = synthesise(GCD).unwrap();
    let period = circuit.period.unwrap();
    let mut rig = Rig::new(circuit);
    rig.set("a", 15).set("b", 15).next_cycle().next_cycle();
    let clock = rig.instruments.probe("clock").unwrap().bits().map(|(_, it)| it.at()).collect();
    assert_eq!(rig.changes(10 * u64::from(period)), clock);
}
