//! The parts, wired up to be tried.

use alloc::{format, vec::Vec};

use chickens_sim::{
    Block, Control, Direction, Draft, Grid, Interchange, Label, Player, Pos, Scrolling, Size,
    Species, Supply, Text,
};

use crate::Part;

/// The columns that a switch adds on the left of a part, and a dead end on the right.
const LEFT: u16 = 2;
const RIGHT: u16 = 1;

/// A sandbox for each [`Part`] that has both inputs and outputs, with a switch on each input and a
/// lamp on each output. After those come a four-bit adder and a four-bit counter, made of them.
pub fn workbench() -> Vec<Draft> {
    let parts = Part::all();
    let working = parts.iter().filter(|it| it.inputs().count() * it.outputs().count() > 0);
    working.map(alone).chain([adder(&parts), counter(&parts)]).collect()
}

fn alone(part: &Part) -> Draft {
    let (size, screen) = (part.draft().grid.size(), Size::SCREEN);
    let width = LEFT + size.width() + RIGHT;
    let mut bench = Bench::new(width.max(screen.width()), screen.height());
    let left = screen.width().saturating_sub(width) / 2;
    let origin = Pos::new(left + LEFT, (screen.height() - size.height()) / 2);
    bench.mount(part, origin, Lead::named);
    bench.finish(part.draft())
}

fn adder(parts: &[Part]) -> Draft {
    let (mut bench, adder) = (Bench::new(33, 27), named(parts, "Full adder"));
    for (bit, (x, y)) in (0..).zip([(2, 0), (19, 0), (2, 14), (19, 14)]) {
        bench.mount(adder, Pos::new(x, y), |port| match (port, bit) {
            ("c", 0) => Lead::named("carry in"),
            ("c", _) => Lead::warp(bit),
            ("carry", 3) => Lead::named("sum[4]"),
            ("carry", _) => Lead::warp(bit + 1),
            _ => Lead::named(&format!("{port}[{bit}]")),
        });
    }
    let mut draft = bench.finish(adder.draft());
    draft.title = text("Four full adders");
    draft.hint = text("Four full adders add a to b. Each carry goes to the next by a warp.");
    draft
}

fn counter(parts: &[Part]) -> Draft {
    let (mut bench, counter) = (Bench::new(36, 23), named(parts, "Counter"));
    bench.mount(named(parts, "Clock"), Pos::new(2, 0), |port| Lead {
        warp: (port == "clock").then_some(1),
        ..Lead::named(port)
    });
    for (half, y) in [(0, 0), (1, 12)] {
        bench.mount(counter, Pos::new(15, y), |port| match (port, half) {
            ("reset", _) => Lead::named(&format!("reset[{half}]")),
            ("clock", _) => Lead::warp(half + 1),
            ("q0", _) => Lead::named(&format!("count[{}]", 2 * half)),
            (_, 0) => Lead { warp: Some(2), ..Lead::named("count[1]") },
            _ => Lead::named("count[3]"),
        });
    }
    let mut draft = bench.finish(counter.draft());
    draft.title = text("Four-bit counter");
    draft.hint = text("A clock and two counters. Switch on run, and speed time up.");
    draft
}

fn named<'a>(parts: &'a [Part], title: &str) -> &'a Part {
    parts.iter().find(|part| part.draft().title.as_str() == title).expect("one of the parts")
}

fn text<const MAX: usize>(words: &str) -> Text<MAX> {
    words.parse().expect("a short line")
}

/// What a port is joined to: a warp, or else a switch or a dead end.
struct Lead {
    /// For an input's switch, or an output's probe.
    label: Option<Label>,
    warp: Option<u32>,
}

impl Lead {
    fn named(label: &str) -> Self {
        Self { label: Some(text(label)), warp: None }
    }

    const fn warp(pair: u32) -> Self {
        Self { label: None, warp: Some(pair) }
    }
}

/// The layouts are fixed and the tests run each, so what does not fit is a bug.
struct Bench(Grid);

impl Bench {
    fn new(width: u16, height: u16) -> Self {
        Self(Grid::new(Size::new(width, height).expect("a level's size")))
    }

    /// Puts `part` down, and joins each of its ports to its lead.
    fn mount(&mut self, part: &Part, origin: Pos, lead: impl Fn(&str) -> Lead) {
        use Direction::{East, North, South, West};
        let placed = |at: Pos| (origin.x + at.x, origin.y + at.y);
        for (at, block) in part.draft().grid.blocks() {
            self.put(placed(at), block.clone());
        }
        for (port, at) in part.inputs() {
            let ((x, y), Lead { label, warp }) = (placed(at), lead(port));
            self.relabel((x, y), None);
            if let Some(pair) = warp {
                self.put((x - 1, y), Block::Warp { exit: East, pair });
                continue;
            }
            let control = Control::Player(Player::FIRST.into());
            let switch = Interchange { stem: South, joined: West, control, label };
            self.put((x - 2, y), Block::EggSupply(Supply::new(East, Species::WildDuck)));
            self.put((x - 1, y), Block::Interchange(switch));
            self.put((x - 1, y + 1), Block::DeadEnd { exit: North });
        }
        for (port, at) in part.outputs() {
            let ((x, y), Lead { label, warp }) = (placed(at), lead(port));
            self.relabel((x, y), label);
            let end = Block::DeadEnd { exit: West };
            self.put((x + 1, y), warp.map_or(end, |pair| Block::Warp { exit: West, pair }));
        }
    }

    fn relabel(&mut self, (x, y): (u16, u16), probe: Option<Label>) {
        if let Some(Block::Pipes(layers)) = self.0.get_mut(Pos::new(x, y)) {
            let mut pipe = layers[0].clone();
            pipe.probe = probe;
            *layers = pipe.into();
        }
    }

    fn put(&mut self, (x, y): (u16, u16), block: Block) {
        self.0.insert(Pos::new(x, y), block).expect("room on the bench");
    }

    fn finish(self, settings: &Draft) -> Draft {
        let scrolling =
            if self.0.size() == Size::SCREEN { Scrolling::None } else { Scrolling::Both };
        let mut draft = settings.with_grid(self.0);
        (draft.scrolling, draft.object_limit) = (scrolling, None);
        draft
    }
}
