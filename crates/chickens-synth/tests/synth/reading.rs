//! BLIF in all its forms, and what is refused.

use std::fmt::Write;

use chickens_synth::{Cause, synthesise};

use crate::rig::Rig;

const AND: &str = ".model and\n.inputs a b\n.outputs y\n.names a b y\n11 1\n.end\n";

#[test]
fn spacing_comments_and_line_endings_make_no_difference() {
    let expected = synthesise(AND).unwrap();
    assert_eq!(&*expected.draft.title, "and");
    for variant in [
        AND.replace('\n', "\r\n"),
        AND.replace('\n', "\r"),
        format!("\u{feff}{AND}"),
        AND.replace(' ', " \t ").replace('\n', "  # note \\\n\n"),
        AND.replace("a b", "a \\ \r\n  b"),
        AND.replace(".inputs a b", ".INPUTS a\n.inputs b"),
        AND.replace(".end\n", ""),
        AND.replace(".end", ".attr src \"and.v:1\"\n.cname $and\n.end"),
        AND.replace(".end", ".names gone unused\n1 1\n.end"),
    ] {
        assert!(synthesise(&variant).as_ref() == Ok(&expected), "{variant:?}");
    }
}

#[test]
fn constants_and_plain_wires_are_outputs_too() {
    let mut rig = Rig::of_blif(
        ".inputs a idle
        .outputs one zero yes no unknown a not a
        .names one\n1
        .names zero
        .conn $true yes
        .conn $false no
        .conn $undef unknown
        .names a not\n1 0",
    );
    for a in [0, 1, 0] {
        rig.set("a", a).settle();
        let read = ["one", "zero", "yes", "no", "unknown", "a", "not"].map(|name| rig.read(name));
        assert_eq!(read, [1, 0, 1, 0, 0, a, 1 - a]);
    }
}

#[test]
fn every_kind_of_clocked_latch_toggles_from_its_initial_value() {
    for (control, initial) in [
        ("", 0),
        ("1", 1),
        ("re clk", 0),
        ("re clk 1", 1),
        ("fe clk 2", 0),
        ("re NIL 3", 0),
        ("re slow 1\n.names clk slow\n0 1", 1),
        ("1\n.clock clk", 1),
    ] {
        let blif = format!(".inputs clk\n.outputs q\n.names q d\n0 1\n.latch d q {control}");
        let mut rig = Rig::of_blif(&blif);
        let is_clock = control.contains("clk");
        assert_eq!(rig.instruments.input("clk").is_none(), is_clock, "{control}");
        let seen = [(); 4].map(|()| rig.next_cycle().read("q"));
        assert_eq!(seen, [initial, 1 - initial, initial, 1 - initial], "{control}");
    }
}

#[test]
fn a_level_sensitive_latch_follows_its_input_only_while_it_is_open() {
    for (kind, open) in [("ah", 1), ("al", 0)] {
        let mut rig = Rig::of_blif(&format!(".inputs d g\n.outputs q\n.latch d q {kind} g 1"));
        for (g, d, q) in [(0, 0, 1), (1, 0, 0), (1, 1, 1), (0, 1, 1), (0, 0, 1), (1, 0, 0)] {
            rig.set("g", u64::from(g == open)).set("d", d);
            assert_eq!(rig.next_cycle().next_cycle().read("q"), q, "{kind}");
        }
    }
}

#[test]
fn what_cannot_be_built_is_refused_with_its_line() {
    let long = "n".repeat(41);
    for (body, message) in [
        (
            ".names a z y\n11 1\n.names y z\n0 1",
            "line 5: there is a combinational loop: `z` -> `y` -> `z`",
        ),
        (".conn a y\n.names z z\n1 1", "line 4: there is a combinational loop: `z` -> `z`"),
        (".latch y y ah a", "line 3: there is a combinational loop: `y` -> `y`"),
        ("", "line 2: nothing drives `y`"),
        (".names a \\\n c y\n11 1", "line 4: nothing drives `c`"),
        (".conn a y\n.latch b y", "line 4: `y` is driven twice: here and on line 3"),
        (".conn a y\n.names b", "line 4: `b` is driven twice: here and on line 1"),
        (
            ".subckt half a=a",
            "line 3: `.subckt half` is not supported; in Yosys, use `synth -flatten",
        ),
        (
            ".subckt $_DFFE_PP_ C=a",
            "line 3: `.subckt $_DFFE_PP_` is not supported; in Yosys, run `async2sync`",
        ),
        (".exdc", "line 3: `.exdc` is not supported"),
        (".end\n.model more", "line 4: a second `.model` is not supported"),
        (".end\n.conn a y", "line 4: expected nothing after `.end`"),
        (".latch a y as b", "line 3: an asynchronous latch is not supported"),
        (".latch y y re a\n.latch y z re b", "line 4: a second clock, `b`, is not supported"),
        (".latch y y re a\n.latch y z fe a", "line 4: the other edge of the clock, `a`, is not"),
        (".latch a y re z\n.names a b z\n11 1", "line 3: a clock that is no input, `z`, is not"),
        (".latch z y re a\n.names a b z\n11 1", "line 4: reading the clock, `a`, as data is not"),
        (".latch a y up b", "line 3: expected the type re, fe, ah or al, but found `up`"),
        (".latch a y 4", "line 3: expected the initial value 0, 1, 2 or 3, but found `4`"),
        (".latch a", "line 3: expected `.latch IN OUT [TYPE CONTROL] [INITIAL]`"),
        (".names", "line 3: expected `.names IN… OUT`"),
        (
            ".names a b y\n1 1",
            "line 4: expected 0, 1 or - for each input of 2, and then the output",
        ),
        (
            ".names a b y\n1x 1",
            "line 4: expected 0, 1 or - for each input of 2, and then the output",
        ),
        (".names a b y\n11 1\n00 0", "line 5: expected the output 1, as on the row before"),
        (".conn a y\n1 1", "line 4: expected a BLIF directive, such as `.names`, but found `1 1`"),
        (
            ".outputs clock\n.latch a y\n.conn a clock",
            "line 3: only the clock may be called `clock`",
        ),
        (&format!(".conn a y\n.inputs {long}"), &format!("line 4: `{long}` cannot be a label")),
    ] {
        let error =
            synthesise(&format!(".inputs a b\n.outputs y\n{body}")).unwrap_err().to_string();
        assert!(error.starts_with(message), "{body}\n{error}");
    }
    assert_eq!(synthesise("").unwrap_err().cause, Cause::NoOutputs);
}

/// The parity of `a` and so many `b`s, a gate at a time.
fn chain(gates: usize) -> String {
    let mut blif = format!(".inputs n0 b\n.outputs y\n.conn n{gates} y\n");
    for net in 0..gates {
        writeln!(blif, ".names n{net} b n{}\n01 1\n10 1", net + 1).unwrap();
    }
    blif
}

#[test]
fn a_long_chain_of_gates_is_cut_into_strips_and_still_works() {
    let mut rig = Rig::of_blif(&chain(301));
    assert_eq!(rig.set("b", 1).settle().read("y"), 1);
    assert_eq!(rig.set("n0", 1).settle().read("y"), 0);
}

/// A track from the edge for each of 96 inputs would make the strips too high for one level.
#[test]
fn a_circuit_that_only_fits_with_short_tracks_still_works() {
    const GATES: usize = 2600;
    let mut blif = format!(".outputs y\n.conn $true n0\n.conn n{GATES} y\n");
    (0..32).for_each(|bit| writeln!(blif, ".inputs a[{bit}] b[{bit}] c[{bit}]").unwrap());
    for (net, bit) in (0..GATES).zip((0..32).cycle()) {
        writeln!(blif, ".names n{net} a[{bit}] b[{bit}] c[{bit}] n{}\n1000 1", net + 1).unwrap();
    }
    let mut rig = Rig::of_blif(&blif);
    assert_eq!(rig.settle().read("y"), 1);
    assert_eq!(rig.set("b", 1 << 20).settle().read("y"), 0);
}

#[test]
fn a_circuit_too_large_for_a_level_is_refused_with_its_size() {
    assert_eq!(
        synthesise(&chain(40_000)).unwrap_err().to_string(),
        "the circuit is too large for a level of 1024x1024 blocks (inputs: 2, gates: 40001, \
         latches: 0, outputs: 1)"
    );
}
