//! A circuit as a list of things to lay out.

use std::mem;

use chickens_sim::Label;

use crate::cover::{self, Cover, Cube, Literal, SMALL, Signal};

/// The most literals in a gate's cube, and the most cubes in its cover. More make several gates.
const WIDEST: usize = 8;

/// One thing in a circuit.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    /// An input.
    Switch { out: Signal, label: Label, is_on: bool },
    /// Flows while its cover is true.
    Gate { out: Signal, cover: Cover },
    /// Flows thick and fast while its input is true, to be seen from afar.
    Flood { out: Signal, input: Literal },
    /// Repeats a lap of the clock's egg, in the cycles in which `when` is true.
    Strobe { out: Signal, lap: Signal, when: Cube },
    /// Takes `data` each time that `enable`, a lap or a strobe, opens it. It starts at 0.
    Latch { out: Signal, enable: Signal, data: Literal },
    /// An output.
    Lamp { label: Label, input: Literal },
}

impl Item {
    pub(crate) const fn out(&self) -> Option<Signal> {
        match *self {
            Self::Switch { out, .. }
            | Self::Gate { out, .. }
            | Self::Flood { out, .. }
            | Self::Strobe { out, .. }
            | Self::Latch { out, .. } => Some(out),
            Self::Lamp { .. } => None,
        }
    }

    /// The signals that hold its relays, once each.
    pub(crate) fn inputs(&self) -> Vec<Signal> {
        match self {
            Self::Switch { .. } => Vec::new(),
            Self::Gate { cover, .. } => cover::support(cover.iter().flatten()),
            Self::Strobe { lap, when, .. } => [vec![*lap], cover::support(when)].concat(),
            Self::Latch { enable, data, .. } => vec![*enable, data.signal],
            Self::Flood { input, .. } | Self::Lamp { input, .. } => vec![input.signal],
        }
    }
}

/// Makes items. Constants, buffers and inverters need none.
#[derive(Debug)]
pub(crate) struct Circuit {
    next: Signal,
    items: Vec<Item>,
}

/// The two latches of a flip-flop. The first takes a value on one lap, and the second shows it on
/// the next, so no value can race through.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FlipFlop {
    taken: Signal,
    shown: Signal,
    /// A latch starts empty, so one that must start at 1 stores the opposite of its value.
    initial: bool,
}

impl FlipFlop {
    pub(crate) fn value(self) -> Literal {
        Literal::from(self.shown).is(!self.initial)
    }

    pub(crate) fn taking(self, enable: Signal, next: Literal) -> Item {
        Item::Latch { out: self.taken, enable, data: next.is(!self.initial) }
    }

    pub(crate) fn showing(self, enable: Signal) -> Item {
        Item::Latch { out: self.shown, enable, data: self.taken.into() }
    }
}

impl Circuit {
    pub(crate) const fn new() -> Self {
        Self { next: Signal::FIRST_FREE, items: Vec::new() }
    }

    pub(crate) const fn signal(&mut self) -> Signal {
        let signal = self.next;
        self.next.0 += 1;
        signal
    }

    /// Its latches are items once they are [added](Self::add), and their strobes must be older.
    pub(crate) const fn flip_flop(&mut self, initial: bool) -> FlipFlop {
        FlipFlop { taken: self.signal(), shown: self.signal(), initial }
    }

    pub(crate) fn add(&mut self, item: Item) {
        self.items.push(item);
    }

    /// The items since the last call.
    pub(crate) fn take(&mut self) -> Vec<Item> {
        mem::take(&mut self.items)
    }

    fn make(&mut self, item: impl FnOnce(Signal) -> Item) -> Signal {
        let out = self.signal();
        self.add(item(out));
        out
    }

    pub(crate) fn switch(&mut self, label: Label, is_on: bool) -> Literal {
        self.make(|out| Item::Switch { out, label, is_on }).into()
    }

    pub(crate) fn flood(&mut self, input: Literal) -> Signal {
        self.make(|out| Item::Flood { out, input })
    }

    pub(crate) fn latch(&mut self, enable: Signal, data: Literal) -> Literal {
        self.make(|out| Item::Latch { out, enable, data }).into()
    }

    pub(crate) fn lamp(&mut self, label: Label, input: Literal) {
        self.add(Item::Lamp { label, input });
    }

    /// A function of up to [`SMALL`] `inputs`, which it gets as the bits of a number, the first
    /// lowest. It gives `None` for numbers that never come.
    pub(crate) fn table(
        &mut self,
        inputs: &[Literal],
        function: impl Fn(u8) -> Option<bool>,
    ) -> Literal {
        let (cover, is_plain) = cover::minimise(&cover::support(inputs), |row| {
            function(inputs.iter().rfold(0, |number, &bit| number << 1 | u8::from(row.holds(bit))))
        });
        self.gates(cover).is(is_plain)
    }

    /// True while any of the `cubes` is.
    pub(crate) fn any(&mut self, cubes: impl IntoIterator<Item = impl Into<Cube>>) -> Literal {
        let cover: Cover = cubes.into_iter().map(Into::into).filter_map(cover::tidied).collect();
        let signals = cover::support(cover.iter().flatten());
        if signals.len() > SMALL {
            return self.gates(cover);
        }
        let (short, is_plain) = cover::minimise(&signals, |row| {
            Some(cover.iter().any(|cube| cube.iter().all(|&literal| row.holds(literal))))
        });
        self.gates(short).is(is_plain)
    }

    /// True while all the `literals` are.
    pub(crate) fn all(&mut self, literals: &[Literal]) -> Literal {
        self.any([literals])
    }

    fn gates(&mut self, mut cover: Cover) -> Literal {
        if cover.is_empty() || cover.iter().any(Vec::is_empty) {
            return Literal::constant(!cover.is_empty());
        }
        if let [cube] = &cover[..]
            && let [literal] = cube[..]
        {
            return literal;
        }
        for cube in &mut cover {
            while cube.len() > WIDEST {
                *cube = cube.chunks(WIDEST).map(|part| self.gates(vec![part.to_vec()])).collect();
            }
        }
        if cover.len() > WIDEST {
            let parts: Cube = cover.chunks(WIDEST).map(|part| !self.gates(part.to_vec())).collect();
            return !self.all(&parts);
        }
        self.make(|out| Item::Gate { out, cover }).into()
    }
}
