//! Random circuits, against direct evaluation.

use std::{fmt::Write, ops::Range};

use proptest::{collection::vec, prelude::*, sample::Index};

use crate::rig::Rig;

/// Nets are numbered: the inputs, then the latches, then the gates.
#[derive(Clone, Debug)]
struct Netlist {
    inputs: usize,
    latches: Vec<(Index, bool)>,
    gates: Vec<Gate>,
    outputs: Vec<Index>,
}

#[derive(Clone, Debug)]
struct Gate {
    inputs: Vec<Index>,
    rows: Vec<Vec<Option<bool>>>,
    value: bool,
}

fn gate() -> impl Strategy<Value = Gate> {
    let shapes = prop_oneof![8 => (2..5_usize, 1..5_usize), 1 => (0..2_usize, 0..2_usize), 1 => (5..14_usize, 1..14_usize)];
    shapes.prop_flat_map(|(inputs, rows)| {
        let rows = vec(vec(proptest::option::weighted(0.7, any::<bool>()), inputs), rows);
        (vec(any::<Index>(), inputs), rows, any::<bool>()).prop_map(|(inputs, rows, value)| Gate {
            value: value || rows.is_empty(),
            inputs,
            rows,
        })
    })
}

fn netlist(latches: Range<usize>, gates: Range<usize>) -> impl Strategy<Value = Netlist> {
    (
        1..12_usize,
        vec(any::<(Index, bool)>(), latches),
        vec(gate(), gates),
        vec(any::<Index>(), 4..16),
    )
        .prop_map(|(inputs, latches, gates, outputs)| Netlist {
            inputs,
            latches,
            gates,
            outputs,
        })
}

impl Netlist {
    fn name(&self, net: usize) -> String {
        if net < self.inputs { format!("in[{net}]") } else { format!("n{net}") }
    }

    /// The gates are written last first, so that each is used before it is defined.
    fn blif(&self) -> String {
        let first_gate = self.inputs + self.latches.len();
        let any_net = |index: &Index| self.name(index.index(first_gate + self.gates.len()));
        let mut text = String::new();
        let mut line = |line: String| writeln!(text, "{line}").unwrap();
        (0..self.inputs).for_each(|net| line(format!(".inputs {}", self.name(net))));
        for (place, net) in self.outputs.iter().enumerate() {
            line(format!(".outputs out[{place}]\n.conn {} out[{place}]", any_net(net)));
        }
        for (net, (next, initial)) in (self.inputs..).zip(&self.latches) {
            line(format!(".latch {} n{net} {}", any_net(next), u8::from(*initial)));
        }
        for (place, gate) in self.gates.iter().enumerate().rev() {
            let net = first_gate + place;
            let inputs: Vec<_> = gate.inputs.iter().map(|it| self.name(it.index(net))).collect();
            line(format!(".names {} n{net}", inputs.join(" ")));
            for row in &gate.rows {
                let row: String = row
                    .iter()
                    .map(|it| it.map_or('-', |bit| if bit { '1' } else { '0' }))
                    .collect();
                line(format!("{row} {}", u8::from(gate.value)));
            }
        }
        text
    }

    /// The outputs as a number, and the next state.
    fn evaluate(&self, inputs: u64, state: &[bool]) -> (u64, Vec<bool>) {
        let mut nets: Vec<_> = (0..self.inputs).map(|place| inputs >> place & 1 == 1).collect();
        nets.extend(state);
        for gate in &self.gates {
            let matches = |(wanted, input): (&Option<bool>, &Index)| {
                wanted.is_none_or(|it| it == *input.get(&nets))
            };
            let is_listed = gate.rows.iter().any(|row| row.iter().zip(&gate.inputs).all(matches));
            nets.push(is_listed == gate.value);
        }
        let outputs =
            self.outputs.iter().rfold(0, |number, net| number << 1 | u64::from(*net.get(&nets)));
        (outputs, self.latches.iter().map(|(next, _)| *next.get(&nets)).collect())
    }

    fn input_name(&self) -> &'static str {
        if self.inputs == 1 { "in[0]" } else { "in" }
    }
}

proptest! {
    #![proptest_config(testkit::seeded(96))]

    #[test]
    fn combinational_circuits_settle_on_the_right_outputs(
        netlist in netlist(0..1, 1..80),
        stimuli in vec(any::<u64>(), 6),
    ) {
        let mut rig = Rig::of_blif(&netlist.blif());
        for inputs in stimuli {
            let outputs = rig.set(netlist.input_name(), inputs).settle().read("out");
            prop_assert_eq!(outputs, netlist.evaluate(inputs, &[]).0);
        }
    }

    #[test]
    fn sequential_circuits_are_right_in_every_cycle(
        netlist in netlist(1..12, 1..50),
        stimuli in vec(any::<u64>(), 3),
    ) {
        let mut rig = Rig::of_blif(&netlist.blif());
        let mut state: Vec<_> = netlist.latches.iter().map(|(_, initial)| *initial).collect();
        for (round, inputs) in stimuli.into_iter().enumerate() {
            // New inputs need a cycle to spread, and the clock does not wait for them.
            if round > 0 {
                rig.switch_clock().settle();
            }
            rig.set(netlist.input_name(), inputs);
            if round > 0 {
                rig.settle().switch_clock();
            }
            for _ in 0..3 {
                let (outputs, next) = netlist.evaluate(inputs, &state);
                prop_assert_eq!(rig.next_cycle().read("out"), outputs);
                state = next;
            }
        }
    }
}
