//! Items side by side on a crossbar.
//!
//! Signals run east along tracks, on the even rows. An item's eggs cross them in the even columns,
//! meet a relay at each signal that they depend on, and turn onto a free track beyond. The odd rows
//! and columns are for supplies, dead ends, warps and the ways from one column to another.

use std::{cmp::Reverse, collections::BTreeMap};

use chickens_sim::{
    Direction::{self, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West},
    Label,
};

use super::{
    FLOOD_INTERVAL, LATCH_INTERVAL, STREAM_INTERVAL,
    canvas::{Paint, SWITCH_BLOCKS, at},
    panel::{Effect, Panel, Run, Tap},
    tree::Tree,
};
use crate::{
    circuit::Item,
    cover::{Cube, Literal, Signal},
};

/// The column in which switches and edge inlets put their eggs on the tracks.
const EDGE: i32 = 3;

/// Where signals from other panels come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inlets {
    /// In a line down the left edge, which is easier to read.
    AtEdge,
    /// Just before they are first read, which takes less room.
    AtFirstUse,
}

/// Whether an item's eggs go down or up.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Flow(Direction);

impl Flow {
    const DOWN: Self = Self(South);
    const UP: Self = Self(North);

    fn rows(self) -> i32 {
        self.0.offset().1.into()
    }

    /// Onward and to the east.
    fn aside(self) -> Direction {
        if self == Self::DOWN { SouthEast } else { NorthEast }
    }
}

/// A run that has not ended yet.
struct Track {
    row: i32,
    start: i32,
    /// The last column in which something joined it or read it.
    last: i32,
    is_made_here: bool,
    paint: Paint,
    taps: Vec<Tap>,
}

struct Strip {
    panel: Panel,
    /// The next free column.
    x: i32,
    tracks: BTreeMap<Signal, Track>,
    /// The column from which each row that has been used is free. An open track's never is.
    free_from: BTreeMap<i32, i32>,
    /// The relays of lamps, which are laid when it is known where the top is.
    lamps: Vec<(i32, i32, Label)>,
}

/// Lays `items` out from left to right. Any switches must come first.
pub(crate) fn strip(items: &[Item], inlets: Inlets) -> Panel {
    let mut strip = Strip {
        panel: Panel::default(),
        x: EDGE + 3,
        tracks: BTreeMap::new(),
        free_from: BTreeMap::new(),
        lamps: Vec::new(),
    };
    let (imports, endings) = lifetimes(items);
    if inlets == Inlets::AtEdge {
        for signal in imports {
            strip.open(signal, strip.new_row(), EDGE, false);
        }
    }
    for (item, ending) in items.iter().zip(endings) {
        strip.place(item);
        for signal in ending {
            strip.close(signal);
        }
    }
    strip.finish()
}

/// The signals that come from elsewhere, and those whose runs end with each item. The most read
/// come first, to have the top tracks: a tree that asks a multiplexer's choice first is narrow.
fn lifetimes(items: &[Item]) -> (Vec<Signal>, Vec<Vec<Signal>>) {
    let mut wanted = BTreeMap::<Signal, (usize, usize)>::new();
    let mut endings = vec![Vec::new(); items.len()];
    for (place, item) in items.iter().enumerate().rev() {
        endings[place].extend(item.out().filter(|out| wanted.remove(out).is_none()));
        for signal in item.inputs() {
            let (reads, first) = wanted.entry(signal).or_default();
            endings[place].extend((*reads == 0).then_some(signal));
            (*reads, *first) = (*reads + 1, place);
        }
    }
    let mut imports: Vec<_> = wanted.keys().copied().collect();
    imports.sort_by_key(|signal| (Reverse(wanted[signal].0), wanted[signal].1));
    (imports, endings)
}

impl Strip {
    fn place(&mut self, item: &Item) {
        for signal in item.inputs() {
            if !self.tracks.contains_key(&signal) {
                let mut free = self.free_from.iter().filter(|(_, from)| **from < self.x);
                let row = free.next().map_or(self.new_row(), |(row, _)| *row);
                self.open(signal, row, self.x - 1, false);
            }
        }
        match item {
            Item::Switch { out, label, is_on } => self.switch(*out, label, *is_on),
            Item::Gate { out, cover } => self.gate(item, *out, cover, STREAM_INTERVAL),
            Item::Flood { out, input } => self.gate(item, *out, &[vec![*input]], FLOOD_INTERVAL),
            Item::Strobe { out, lap, when } => {
                let cube = [&[(*lap).into()], &when[..]].concat();
                self.gate(item, *out, &[cube], LATCH_INTERVAL);
            }
            Item::Latch { out, enable, data } => self.latch(*out, *enable, *data),
            Item::Lamp { label, input } => self.lamp(label, *input),
        }
    }

    fn switch(&mut self, out: Signal, label: &Label, is_on: bool) {
        let start = at(EDGE, self.new_row());
        self.panel.canvas.input(start, STREAM_INTERVAL, is_on, Some(label.clone()));
        self.panel.canvas.pipe(start, [SouthWest, East], Paint::Data);
        self.open(out, start.y, EDGE, true);
        self.panel.sources.push((out, SWITCH_BLOCKS));
    }

    fn gate(&mut self, item: &Item, out: Signal, cover: &[Cube], interval: u32) {
        let [down, up] = [Flow::DOWN, Flow::UP].map(|flow| {
            let mut order = item.inputs();
            order.sort_by_key(|signal| self.tracks[signal].row * flow.rows());
            let [first, last] = [0, order.len() - 1].map(|place| self.tracks[&order[place]].row);
            let (forest, row) = (Tree::forest(cover, &order), self.free_row_beyond(last, flow));
            let columns: usize = forest.iter().map(Tree::columns).sum();
            let cost = (columns, !self.free_from.contains_key(&row), row.abs_diff(first));
            (cost, flow, forest, row)
        });
        let ((.., rows), flow, forest, row) = if up.0 < down.0 { up } else { down };
        self.open(out, row, self.x, true);
        if let Item::Strobe { .. } = item {
            self.track(out).paint = Paint::Clock;
        }
        for tree in &forest {
            let Tree::Relay { test, .. } = tree else { unreachable!("no cube is constant") };
            let supply = self.tracks[&test.signal].row - flow.rows();
            self.panel.canvas.supply(at(self.x, supply), flow.0, interval);
            self.branch(tree, supply, flow, out, &|signal| match item {
                Item::Strobe { lap, .. } if signal != *lap => Effect::Allows,
                _ => Effect::Drives(out),
            });
        }
        // Going aside takes an egg as far east as the track would have, so only rows count.
        self.panel.sources.push((out, rows + 1));
    }

    /// Lays the pipes for eggs that go on from the row `from` of the next free column.
    fn branch(
        &mut self,
        tree: &Tree,
        from: i32,
        flow: Flow,
        out: Signal,
        effect: &dyn Fn(Signal) -> Effect,
    ) {
        let x = self.x;
        let Tree::Relay { test, straight, aside } = tree else { return self.join(from, flow, out) };
        let row = self.relay(x, from, flow, *test, effect(test.signal));
        self.branch(straight, row, flow, out, effect);
        if **aside == Tree::Earth {
            self.panel.canvas.earth(at(x, row), flow.aside());
        } else {
            let from = self.turn_aside(x, row, flow);
            self.branch(aside, from, flow, out, effect);
        }
    }

    /// Continues a column as far as a relay on the track of `test`, and returns that row.
    fn relay(&mut self, x: i32, from: i32, flow: Flow, test: Literal, effect: Effect) -> i32 {
        let track = self.track(test.signal);
        let row = track.row;
        track.last = track.last.max(x);
        track.taps.push(Tap { along: x.abs_diff(track.start), effect });
        self.panel.canvas.lay(at(x, from), &[(flow.0, row.abs_diff(from))], Paint::Supply);
        self.panel.canvas.relay(at(x, row), flow.0, flow.aside(), test.flowing);
        row
    }

    /// Leads the stem of a relay to the next free column, and returns the row where it gets there.
    fn turn_aside(&mut self, x: i32, row: i32, flow: Flow) -> i32 {
        let legs = [(flow.aside(), 1), (East, self.x.abs_diff(x + 1)), (flow.0, 1)];
        self.panel.canvas.lay(at(x, row), &legs, Paint::Supply);
        row + flow.rows()
    }

    /// Ends the next free column on the track of `out`.
    fn join(&mut self, from: i32, flow: Flow, out: Signal) {
        let (x, track) = (self.x, self.track(out));
        let (row, paint, is_first) = (track.row, track.paint, x == track.start);
        track.last = x;
        let canvas = &mut self.panel.canvas;
        let end = canvas.lay(at(x, from), &[(flow.0, row.abs_diff(from))], paint);
        if is_first {
            canvas.pipe(end, [flow.0.opposite(), East], paint);
        } else {
            canvas.junction(end, East, flow.0.opposite());
        }
        self.x += 2;
    }

    /// While it is open, eggs go straight on and ask the data. Otherwise they go aside to a relay on
    /// the output's own track, and come round to hold it, three blocks later.
    ///
    /// The clock's egg opens it for 120 ticks, which is two of its own eggs. The gap that they leave
    /// is just long enough for a loop of three blocks to let go.
    fn latch(&mut self, out: Signal, enable: Signal, data: Literal) {
        let (x, [first, last]) = (self.x, [enable, data.signal].map(|it| self.tracks[&it].row));
        let flow = if first < last { Flow::DOWN } else { Flow::UP };
        let row = self.free_row_beyond(last, flow);
        self.open(out, row, x, true);
        self.track(out).paint = Paint::Memory;
        self.panel.canvas.supply(at(x, first - flow.rows()), flow.0, LATCH_INTERVAL);
        self.relay(x, first - flow.rows(), flow, enable.into(), Effect::Opens(out));
        self.relay(x, first, flow, data, Effect::Stored);
        self.panel.canvas.earth(at(x, last), flow.aside());
        self.join(last, flow, out);

        let from = self.turn_aside(x, first, flow);
        self.relay(x + 2, from, flow, out.into(), Effect::Stored);
        let back = if flow == Flow::DOWN { NorthWest } else { SouthWest };
        let canvas = &mut self.panel.canvas;
        canvas.earth(at(x + 2, row), flow.aside());
        let junction = canvas.lay(at(x + 2, row), &[(flow.0, 1), (back, 1)], Paint::Memory);
        canvas.junction(junction, East, back.opposite());
        self.panel.sources.push((out, row.abs_diff(first) + 3));
        self.x += 2;
    }

    fn lamp(&mut self, label: &Label, input: Literal) {
        let (x, below) = (self.x, self.tracks[&input.signal].row + 1);
        self.panel.canvas.supply(at(x, below), North, STREAM_INTERVAL);
        let row = self.relay(x, below, Flow::UP, input, Effect::Lights(0));
        self.panel.canvas.earth(at(x, row), NorthEast);
        self.lamps.push((x, row, label.clone()));
        self.x += 2;
    }

    fn finish(mut self) -> Panel {
        let top = self.free_from.keys().next().map_or(0, |row| row - 3);
        let canvas = &mut self.panel.canvas;
        let mut longest = 0;
        for (x, row, label) in self.lamps {
            let probe = canvas.lay(at(x, row), &[(North, row.abs_diff(top))], Paint::Data);
            canvas.probe(probe, [South, North], Paint::Data, label);
            canvas.pipe(probe.towards(North), [South, North], Paint::Earth);
            canvas.earth(probe.towards(North), North);
            longest = longest.max(row.abs_diff(top));
        }
        for tap in self.panel.runs.iter_mut().flat_map(|run| &mut run.taps) {
            if let Effect::Lights(blocks) = &mut tap.effect {
                *blocks = longest;
            }
        }
        self.panel
    }

    fn track(&mut self, signal: Signal) -> &mut Track {
        self.tracks.get_mut(&signal).expect("an item's tracks are open")
    }

    fn new_row(&self) -> i32 {
        self.free_from.keys().next_back().map_or(0, |row| row + 2)
    }

    fn free_row_beyond(&self, mut row: i32, flow: Flow) -> i32 {
        loop {
            row += 2 * flow.rows();
            if self.free_from.get(&row).is_none_or(|&from| from <= self.x) {
                return row;
            }
        }
    }

    fn open(&mut self, signal: Signal, row: i32, start: i32, is_made_here: bool) {
        let is_lap = matches!(signal, Signal::TAKE | Signal::SHOW);
        let paint = if is_lap { Paint::Clock } else { Paint::Data };
        let last = start + start % 2;
        self.free_from.insert(row, i32::MAX);
        self.tracks.insert(signal, Track { row, start, last, is_made_here, paint, taps: vec![] });
    }

    fn close(&mut self, signal: Signal) {
        let Track { row, start, last, is_made_here, paint, taps } =
            self.tracks.remove(&signal).expect("a track is closed once");
        let opens_latches = taps.iter().any(|tap| matches!(tap.effect, Effect::Opens(_)));
        let paint = if opens_latches { Paint::Clock } else { paint };
        let blocks = (last + 1).abs_diff(start);
        let outlet = self.panel.canvas.lay(at(start, row), &[(East, blocks)], paint);
        let inlet = (!is_made_here).then_some((at(start, row), East));
        self.panel.runs.push(Run { signal, inlet, outlet: (outlet, West), blocks, taps });
        self.free_from.insert(row, outlet.x + 1);
    }
}
