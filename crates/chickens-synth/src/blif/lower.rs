//! From a model's nets to a circuit's items, and all that can be wrong with them.

use std::collections::{HashMap, HashSet};

use chickens_sim::Label;

use super::read::{Latch, Model, Net, Table, Trigger, unsupported};
use crate::{
    CLOCK_PROBE, Cause, Error,
    circuit::{Circuit, FlipFlop, Item},
    cover::{Cube, Literal, Signal},
};

/// What Yosys leaves undefined with `write_blif -impltf`.
const CONSTANTS: [(&str, bool); 3] = [("$false", false), ("$true", true), ("$undef", false)];

/// A circuit's items. Each comes after those that it follows without waiting for the clock.
#[derive(Debug)]
pub(super) struct Lowered {
    pub(super) switches: Vec<Item>,
    pub(super) logic: Vec<Item>,
    pub(super) lamps: Vec<Item>,
}

#[derive(Clone, Copy)]
enum Driver<'a> {
    Known(Literal),
    Table(&'a Table<'a>),
    /// A latch that shows its input while its control has this value, and the flip-flop that
    /// remembers it otherwise.
    Transparent(&'a Latch<'a>, Net<'a>, bool, FlipFlop),
}

impl<'a> Driver<'a> {
    fn input(self, place: usize) -> Option<Net<'a>> {
        match self {
            Self::Known(_) => None,
            Self::Table(table) => table.inputs.get(place).copied(),
            Self::Transparent(latch, control, ..) => [latch.input, control].get(place).copied(),
        }
    }
}

struct Lowering<'a> {
    circuit: Circuit,
    /// What drives each net, and on which line.
    drivers: HashMap<&'a str, (Driver<'a>, usize)>,
    /// The input that the level's own clock stands for, as it is just after the edge.
    clock: Option<Literal>,
}

pub(super) fn lower<'a>(model: &'a Model<'a>) -> Result<Lowered, Error> {
    let mut this = Lowering { circuit: Circuit::new(), drivers: HashMap::new(), clock: None };
    let inputs = this.declare_inputs(model)?;
    let flip_flops = this.declare_drivers(model)?;
    if model.outputs.is_empty() {
        return Err(Cause::NoOutputs.into());
    }
    this.refuse_loops(model)?;
    this.find_clock(model, &inputs)?;

    for flip_flop in &flip_flops {
        this.circuit.add(flip_flop.showing(Signal::SHOW));
    }
    for (latch, flip_flop) in model.latches.iter().zip(flip_flops) {
        let is_transparent = matches!(latch.trigger, Trigger::Level(..));
        let next = this.data(if is_transparent { latch.output } else { latch.input })?;
        this.circuit.add(flip_flop.taking(Signal::TAKE, next));
    }
    let (mut lamps, mut lit) = (Vec::new(), HashSet::new());
    for &output in model.outputs.iter().filter(|output| lit.insert(output.name)) {
        lamps.push((
            output.name,
            Item::Lamp { label: label(model, output)?, input: this.data(output)? },
        ));
    }
    // Yosys lists a bus from its lowest bit, and a number is read from its highest.
    let bus = |name: &'a str| name.rsplit_once('[').map(|(bus, _)| bus);
    lamps.chunk_by_mut(|a, b| bus(a.0).is_some() && bus(a.0) == bus(b.0)).for_each(<[_]>::reverse);

    let data_inputs = inputs.into_iter().filter(|&(_, signal)| !this.is_clock(signal));
    let switches = data_inputs
        .map(|(net, out)| Ok(Item::Switch { out, label: label(model, net)?, is_on: false }));
    Ok(Lowered {
        switches: switches.collect::<Result<_, Error>>()?,
        logic: this.circuit.take(),
        lamps: lamps.into_iter().map(|(_, lamp)| lamp).collect(),
    })
}

fn label(model: &Model, net: Net) -> Result<Label, Error> {
    if net.name == CLOCK_PROBE && !model.latches.is_empty() {
        return Err(Cause::ClockLabel.on(net.line));
    }
    net.name.parse().map_err(|why| Cause::Label { net: net.name.into(), why }.on(net.line))
}

impl<'a> Lowering<'a> {
    fn declare(&mut self, net: Net<'a>, driver: Driver<'a>) -> Result<(), Error> {
        self.drivers.insert(net.name, (driver, net.line)).map_or(Ok(()), |(_, other)| {
            let cause = Cause::DrivenTwice { net: net.name.into(), first: other.min(net.line) };
            Err(cause.on(other.max(net.line)))
        })
    }

    /// A `.clock` is an input, whether or not it is listed as one.
    fn declare_inputs(&mut self, model: &Model<'a>) -> Result<Vec<(Net<'a>, Signal)>, Error> {
        let mut listed: HashSet<_> = model.inputs.iter().map(|input| input.name).collect();
        let clocks = model.clocks.iter().filter(|clock| listed.insert(clock.name));
        let declared = model.inputs.iter().chain(clocks).map(|&net| {
            let signal = self.circuit.signal();
            self.declare(net, Driver::Known(signal.into())).map(|()| (net, signal))
        });
        declared.collect()
    }

    fn declare_drivers(&mut self, model: &'a Model<'a>) -> Result<Vec<FlipFlop>, Error> {
        let mut flip_flops = Vec::new();
        for latch in &model.latches {
            let flip_flop = self.circuit.flip_flop(latch.initial);
            let driver = match latch.trigger {
                Trigger::Level(control, open) => {
                    Driver::Transparent(latch, control, open, flip_flop)
                }
                Trigger::Cycle | Trigger::Edge(..) => Driver::Known(flip_flop.value()),
            };
            self.declare(latch.output, driver)?;
            flip_flops.push(flip_flop);
        }
        for table in &model.tables {
            self.declare(table.output, Driver::Table(table))?;
        }
        for (name, value) in CONSTANTS {
            self.drivers.entry(name).or_insert((Driver::Known(Literal::constant(value)), 0));
        }
        Ok(flip_flops)
    }

    /// Even where no output depends on them.
    fn refuse_loops(&self, model: &Model<'a>) -> Result<(), Error> {
        let latched = model.latches.iter().map(|latch| latch.output);
        let mut done = HashSet::new();
        for net in model.tables.iter().map(|table| table.output).chain(latched) {
            self.in_order(net, &mut done)?;
        }
        Ok(())
    }

    /// The nets that `root` follows at once, each after its own, and then itself. It leaves out those
    /// that are `done`, and adds to them. A chain of gates may be too long for recursion.
    fn in_order(&self, root: Net<'a>, done: &mut HashSet<&'a str>) -> Result<Vec<Net<'a>>, Error> {
        let (mut order, mut path, mut on_path) = (Vec::new(), Vec::new(), HashMap::new());
        let mut ahead = Some(root);
        loop {
            if let Some(net) = ahead.filter(|net| !done.contains(net.name)) {
                if let Some(start) = on_path.insert(net.name, path.len()) {
                    let ring = path[start..].iter().rev().map(|(it, _): &(Net, _)| it.name.into());
                    return Err(Cause::Loop(ring.collect()).on(net.line));
                }
                path.push((net, 0));
            }
            let Some((net, place)) = path.last_mut() else { return Ok(order) };
            ahead = self.drivers.get(net.name).and_then(|(driver, _)| driver.input(*place));
            *place += 1;
            if ahead.is_none() {
                done.insert(net.name);
                order.push(*net);
                path.pop();
            }
        }
    }

    fn find_clock(&mut self, model: &Model<'a>, inputs: &[(Net, Signal)]) -> Result<(), Error> {
        const ADVICE: &str = "every latch must follow the same edge of one input";
        let inputs: HashSet<_> = inputs.iter().map(|(_, signal)| *signal).collect();
        let mut clock = None;
        for latch in &model.latches {
            let Trigger::Edge(net, value) = latch.trigger else { continue };
            let edge = self.value(net)?.is(value);
            let refused = |what| Err(unsupported(net, &format!("{what}, `{}`,", net.name), ADVICE));
            match *clock.get_or_insert(edge) {
                _ if !inputs.contains(&edge.signal) => return refused("a clock that is no input"),
                first if first == !edge => return refused("the other edge of the clock"),
                first if first != edge => return refused("a second clock"),
                _ => {}
            }
        }
        let named = model.inputs.iter().find(|input| input.name == CLOCK_PROBE);
        let declared = model.clocks.first().or(named).filter(|_| !model.latches.is_empty());
        self.clock = clock.or(declared.map(|&net| self.value(net)).transpose()?);
        Ok(())
    }

    fn is_clock(&self, signal: Signal) -> bool {
        self.clock.is_some_and(|clock| clock.signal == signal)
    }

    /// The value of a net that is not the clock.
    fn data(&mut self, net: Net<'a>) -> Result<Literal, Error> {
        let value = self.value(net)?;
        if self.is_clock(value.signal) {
            let construct = format!("reading the clock, `{}`, as data", net.name);
            return Err(unsupported(net, &construct, "only edge-triggered latches may use it"));
        }
        Ok(value)
    }

    /// Makes the gates that `net` needs. Yosys leaves names for what it has optimised away, so a net
    /// may be undriven if nothing needs it.
    fn value(&mut self, root: Net<'a>) -> Result<Literal, Error> {
        let mut value = Literal::constant(false);
        for net in self.in_order(root, &mut HashSet::new())? {
            let undriven = || Cause::Undriven(net.name.into()).on(net.line);
            let (driver, line) = *self.drivers.get(net.name).ok_or_else(undriven)?;
            value = match driver {
                Driver::Known(value) => value,
                Driver::Table(table) => self.table(table)?,
                Driver::Transparent(latch, control, open, flip_flop) => {
                    let (input, is_open) = (self.data(latch.input)?, self.data(control)?.is(open));
                    self.circuit.any([[is_open, input], [!is_open, flip_flop.value()]])
                }
            };
            self.drivers.insert(net.name, (Driver::Known(value), line));
        }
        Ok(value)
    }

    fn table(&mut self, table: &Table<'a>) -> Result<Literal, Error> {
        let inputs = table.inputs.iter().map(|&input| self.data(input));
        let inputs = inputs.collect::<Result<Vec<_>, _>>()?;
        let cubes = table.rows.iter().map(|row| {
            let cared_for = row.bytes().zip(&inputs).filter(|(wanted, _)| *wanted != b'-');
            cared_for.map(|(wanted, input)| input.is(wanted == b'1')).collect::<Cube>()
        });
        Ok(self.circuit.any(cubes).is(table.value))
    }
}
