//! `chickens synth`, `chickens probe` and `chickens machines`.

use serde_json::json;

use crate::desk::{Desk, assert_has};

pub(crate) const ADDER: &str = include_str!("../../../chickens-synth/tests/fixtures/adder.blif");
pub(crate) const GCD: &str = include_str!("../../../chickens-synth/tests/fixtures/gcd.blif");

const HALF_ADDER: &str =
    ".inputs a b\r\n.outputs s c\r\n.names a b s\r\n01 1\r\n10 1\r\n.names a b c\r\n11 1\r\n";
const TOGGLE: &str = ".outputs q\n.names q d\n0 1\n.latch d q 0\n";

/// An inverter with its input and output labelled so.
fn inverter(input: &str, output: &str) -> String {
    format!(
        r"chickens 1
        level Inverter
        goal sandbox
        :. . D . .
        :    |
        :x-n-a-x .
        :   / \
        :D-i . x .
        : /
        :x . . . .
        a = relay to w stem n
        i = switch to sw label {input}
        n = pipe probe {output}"
    )
}

/// An inverter that feeds itself through a warp.
const RING: &str = r"chickens 1
    level Ring
    goal sandbox
    :. D . . . . . .
    :  |
    :x-a-q---------w
    : / \
    :x . w . . . . .
    a = relay to e stem n
    q = pipe probe q
    w = warp 1";

fn built(blif: &str) -> Desk {
    let desk = Desk::new();
    desk.put("circuit.blif", blif);
    desk.run("chickens synth circuit.blif -o level", 0);
    desk
}

#[test]
fn probe_prints_a_line_for_each_output_and_nothing_else() {
    let desk = built(HALF_ADDER);
    for (a, b) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let ran = desk.run(&format!("chickens probe level --set a={a},b={b}"), 0);
        assert_eq!((ran.out, ran.err), (format!("c={}\ns={}\n", a & b, a ^ b), String::new()));
    }
    desk.run("chickens check level", 0);
}

#[test]
fn a_bus_is_set_and_read_by_bit_or_by_number() {
    let desk = built(ADDER);
    desk.run("chickens synth circuit.blif -o level.coop", 0);
    assert!(desk.get("level").starts_with(b"chickens 1") && desk.get("level.coop")[0] != b'c');
    let out = |line: &str| desk.run(&format!("chickens probe level.coop {line}"), 0).out;
    assert_eq!(out("--set a[0]=1,b[2]=1"), "sum[0]=1\nsum[1]=0\nsum[2]=1\nsum[3]=0\nsum[4]=0\n");
    assert_eq!(out("--set a=0xF,b=0b11 --set a[1]=0 --numbers"), "sum=16\n");
    let report = desk.json("chickens probe level --set a=9,b=8", 0);
    assert_eq!(
        (&report["numbers"], &report["outputs"]["sum[4]"]),
        (&json!({"sum": 17}), &json!(1))
    );
}

#[test]
fn a_clocked_circuit_runs_for_so_many_cycles_or_until_it_is_done() {
    let desk = built(GCD);
    let out =
        |line| desk.run(&format!("chickens probe level --numbers --set a=12,b=9 {line}"), 0).out;
    assert_eq!(out("--cycles 0"), "done=0\nx=0\n");
    assert_eq!(out("--cycles 1"), "done=0\nx=12\n");
    assert_eq!(out(""), "done=1\nx=3\n");
}

#[test]
fn an_idle_input_with_the_name_of_a_clock_is_not_pulsed() {
    for name in ["clk", "clock"] {
        let desk = built(&format!(".inputs {name}\n{TOGGLE}"));
        let out = |cycles| desk.run(&format!("chickens probe level --cycles {cycles}"), 0).out;
        assert_eq!([1, 2].map(out), ["q=1\n", "q=0\n"]);
    }
}

#[test]
fn outputs_that_never_settle_are_not_printed() {
    let desk = built(TOGGLE);
    desk.put("ring.txt", RING);
    for (file, why) in [
        ("level", "never settles: it repeats itself every 2 cycles"),
        ("ring.txt", "never settles: the block at"),
    ] {
        let ran = desk.run(&format!("chickens probe {file}"), 1);
        assert_eq!(ran.out, "");
        assert_has(&ran.err, why);
        assert_has(
            desk.json(&format!("chickens probe {file}"), 1)["problem"].as_str().unwrap(),
            why,
        );
    }
    assert_eq!(desk.run("chickens probe level --cycles 5", 0).out, "q=1\n");
    desk.run("chickens probe ring.txt --clock q --cycles 5", 0);
}

#[test]
fn probe_reads_levels_that_were_drawn_by_hand() {
    let desk = Desk::new();
    desk.put("not.txt", inverter("in", "out"));
    assert_eq!(desk.run("chickens probe not.txt", 0).out, "out=1\n");
    assert_eq!(desk.run("chickens probe not.txt --set in=1", 0).out, "out=0\n");

    // Each pulse of an input is at least the 120 ticks of a relay, up and down.
    desk.put("pulsed.txt", inverter("clk", "out"));
    let ticks = |cycles| {
        let report = desk.json(&format!("chickens probe pulsed.txt --cycles {cycles}"), 0);
        assert_eq!(report["outputs"], json!({"out": 1}));
        report["ticks"].as_u64().unwrap()
    };
    assert!(ticks(10) >= ticks(0) + 10 * 240);

    desk.put("stuck.txt", inverter("in", "clock"));
    assert_eq!(desk.run("chickens probe stuck.txt", 0).out, "clock=1\n");
    assert_has(
        &desk.run("chickens probe stuck.txt --cycles 3", 1).err,
        "stops after 1 of its beats",
    );
}

#[test]
fn a_call_that_does_not_fit_the_level_is_refused() {
    let desk = built(ADDER);
    desk.put("farm.txt", crate::desk::FARM);
    for (line, why) in [
        ("level --set c=1", "no input `c`; the inputs are a (a[0] to a[3]), b (b[0] to b[3])"),
        ("level --set a=16", "`a` cannot be 16: with all its bits set, it is 15"),
        ("level --set a[0]=2", "`a[0]` cannot be 2"),
        ("level --set a", "NAME=VALUE"),
        ("level --set a=yes", "a value is a number"),
        ("level --cycles 1", "no probe or input is labelled `clock` or `clk`"),
        ("farm.txt", "farm.txt: the level has no probes"),
    ] {
        assert_has(&desk.refusal(&format!("chickens probe {line}")), why);
    }
}

#[test]
fn a_netlist_that_is_refused_costs_no_file() {
    let desk = built(HALF_ADDER);
    let level = desk.get("level");
    desk.put("loop.blif", ".outputs y\n.names y y\n0 1\n");
    assert_eq!(
        desk.refusal("chickens synth loop.blif -o level"),
        "error: loop.blif: line 2: there is a combinational loop: `y` -> `y`"
    );
    assert_has(
        &desk.refusal("chickens synth set.dat -o level"),
        "set.dat: line 1: expected a BLIF",
    );
    assert_has(&desk.refusal("chickens synth circuit.blif -o ./circuit.blif"), "its own netlist");
    assert_eq!((desk.get("level"), desk.get("circuit.blif")), (level, HALF_ADDER.into()));
}

#[test]
fn the_machines_are_written_as_a_group() {
    let desk = Desk::new();
    desk.run("chickens machines -o machines.coop", 0);
    let out = |line| desk.run(&format!("chickens probe machines.coop --numbers {line}"), 0).out;
    assert_eq!(out("--set a=15,b=15"), "sum=30\n");
    assert_eq!(out("--level 2 --set down=1 --cycles 3"), "count=7\n");
    assert_has(&out("--level 3 --set row0=0x42a,row1=0x700,row2=0"), "out=42\npc=2\n");
}
