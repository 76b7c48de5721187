//! What there is to switch and to watch in a level.

use alloc::vec::Vec;

use chickens_sim::{Block, Control, HOLD_TICKS, Level, Pos};

use crate::{Number, Probe, Switch, paths::longest_path};

/// A level's inputs and probes, and how long its signals take. They are found once, so that no
/// frame has to search a large level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instruments {
    inputs: Vec<Number<Switch>>,
    probes: Vec<Number<Probe>>,
    /// The object-controlled interchanges, in reading order.
    toggles: Vec<Pos>,
    longest_path: u64,
}

impl Instruments {
    /// The instruments of `level`.
    pub fn of(level: &Level) -> Self {
        let grid = &level.draft().grid;
        let (mut inputs, mut probes, mut toggles) = (Vec::new(), Vec::new(), Vec::new());
        for (at, block) in grid.blocks() {
            match block {
                Block::Interchange(it) if it.control == Control::Object => toggles.push(at),
                Block::Interchange(it) => inputs.extend(Switch::of(grid, at, it)),
                Block::Pipes(layers) => {
                    probes.extend((0..).zip(layers.iter()).filter_map(|(layer, pipe)| {
                        Some(Probe { label: pipe.probe.clone()?, at, layer })
                    }));
                }
                _ => {}
            }
        }
        let (inputs, probes) = (Number::group(inputs), Number::group(probes));
        Self { inputs, probes, toggles, longest_path: longest_path(grid) }
    }

    /// The inputs, by name, with `r2` before `r10`.
    pub fn inputs(&self) -> &[Number<Switch>] {
        &self.inputs
    }

    /// The probes, in the same order.
    pub fn probes(&self) -> &[Number<Probe>] {
        &self.probes
    }

    /// The first input of this [name](Number::name).
    pub fn input(&self, name: &str) -> Option<&Number<Switch>> {
        self.inputs.iter().find(|number| number.name() == name)
    }

    /// The first probe of this [name](Number::name).
    pub fn probe(&self, name: &str) -> Option<&Number<Probe>> {
        self.probes.iter().find(|number| number.name() == name)
    }

    /// The most ticks that an object can travel from where it starts to where it ends, whatever the
    /// interchanges do. Pipes that it can go round and round all count, once each.
    pub const fn longest_path(&self) -> u64 {
        self.longest_path
    }

    /// A circuit has settled once no relay or probe has changed for so many ticks: the
    /// [longest path](Self::longest_path)'s, and 120 for the last relay to let go.
    pub const fn quiet_ticks(&self) -> u64 {
        self.longest_path + HOLD_TICKS
    }

    pub(crate) fn is_toggle(&self, at: Pos) -> bool {
        self.toggles.binary_search(&at).is_ok()
    }
}
